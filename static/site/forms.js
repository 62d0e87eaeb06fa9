/** Makes every form safe to tap twice, and to leave open while logging in from another tab. */

const SENDING_FOR = 4_000;

/** @type {WeakSet<HTMLFormElement>} */
const sending = new WeakSet();

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented) return;
  if (sending.has(form)) return event.preventDefault();
  sending.add(form);
  setTimeout(() => sending.delete(form), SENDING_FOR);
  addEventListener("pageshow", () => sending.delete(form), { once: true });

  const field = form.elements.namedItem("csrfmiddlewaretoken");
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (field instanceof HTMLInputElement && token) field.value = token;
});

// Reloading a page that answered a form should not send the form again.
history.replaceState(history.state, "");

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    const field = /** @type {HTMLInputElement} */ (button.previousElementSibling);
    field.select();
    // `navigator.clipboard` is withheld on plain HTTP, which is how a home network serves this.
    if (document.execCommand("copy")) button.textContent = "✓";
  });
}
