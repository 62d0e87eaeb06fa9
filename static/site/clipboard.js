/**
 * Selects a field's text and copies it. It uses `execCommand`, since `navigator.clipboard` is
 * missing on a home network's plain HTTP, so it must be called straight from a tap.
 * @param {HTMLInputElement} field
 * @returns {boolean} Whether it was copied. If not, it stays selected for copying by hand.
 */
export function copyField(field) {
  field.focus();
  // On iOS, `select()` selects nothing in a read-only field.
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}
