/** Comforts for forms, which all work without them. A form is safe to tap twice, or to leave open. */

const SENDING_FOR = 4_000;

/** @type {WeakSet<HTMLFormElement>} */
const sending = new WeakSet();

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented) return;
  if (sending.has(form)) return event.preventDefault();
  const { submitter } = event;
  const settle = () => {
    sending.delete(form);
    submitter?.classList.remove("sending");
  };
  sending.add(form);
  submitter?.classList.add("sending");
  setTimeout(settle, SENDING_FOR);
  addEventListener("pageshow", settle, { once: true });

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

const zones = document.querySelector("[data-guess-zone] [name=time_zone]");
if (zones instanceof HTMLSelectElement) {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (Array.from(zones.options).some((option) => option.value === own)) zones.value = own;
}
