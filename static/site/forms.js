/**
 * Progressive enhancement for forms: it blocks a double submit, refreshes a stale CSRF token, wires
 * up Copy buttons and preselects the time zone.
 */

import { copyField } from "./clipboard.js";

const SENDING_FOR = 4_000;

/** @type {WeakSet<HTMLFormElement>} */
const sending = new WeakSet();

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented) return;
  if (sending.has(form)) return event.preventDefault();
  const { submitter } = event;
  const unlock = () => {
    sending.delete(form);
    submitter?.classList.remove("sending");
  };
  sending.add(form);
  submitter?.classList.add("sending");
  setTimeout(unlock, SENDING_FOR);
  addEventListener("pageshow", unlock, { once: true });

  const field = form.elements.namedItem("csrfmiddlewaretoken");
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (field instanceof HTMLInputElement && token) field.value = token;
});

// Replace the history entry, so that reloading a form's response does not send the form again.
history.replaceState(history.state, "");

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    const field = /** @type {HTMLInputElement} */ (button.previousElementSibling);
    if (copyField(field)) button.textContent = "✓";
  });
}

const zones = document.querySelector("[data-guess-zone] [name=time_zone]");
if (zones instanceof HTMLSelectElement) {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (Array.from(zones.options).some((option) => option.value === own)) zones.value = own;
}
