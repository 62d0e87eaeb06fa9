/** Toasts, and announcements for screen readers. */

import { byId, h } from "../site/dom.js";

const TOAST_MILLISECONDS = 4500;
const MAX_TOASTS = 2;
const MAX_SENTENCES = 30;

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement} child
 * @param {number} most
 */
function appendAndTrim(parent, child, most) {
  parent.append(child);
  while (parent.children.length > most) parent.firstElementChild?.remove();
}

/**
 * Adds a sentence to the live region that screen readers read out.
 * @param {string} sentence
 */
export function announce(sentence) {
  appendAndTrim(byId("narration"), h("p", {}, sentence), MAX_SENTENCES);
}

/** @param {string} text */
export function toast(text, kind = "") {
  for (const shown of byId("toasts").children) if (shown.textContent === text) shown.remove();
  const element = h("p", { class: `message ${kind}`, "aria-hidden": "true" }, text);
  appendAndTrim(byId("toasts"), element, MAX_TOASTS);
  setTimeout(() => element.remove(), TOAST_MILLISECONDS);
}

/** @param {string} text */
export function showInfo(text) {
  toast(text);
  announce(text);
}

/** @param {string} text */
export function showError(text) {
  // Show the error inside an open dialog too, since a modal dialog covers the toasts.
  const dialog = document.querySelector("dialog[open] > .paper");
  dialog?.querySelector(".errorlist")?.remove();
  dialog?.lastElementChild?.before(h("p", { class: "errorlist", role: "alert" }, text));
  toast(text, "error");
  announce(text);
}

/** Removes the page's own messages one by one, from the last, which lies on top of the others. */
export function fadeServerMessages() {
  [...byId("toasts").children].reverse().forEach((message, place) => {
    setTimeout(() => message.remove(), TOAST_MILLISECONDS * (place + 1));
  });
}
