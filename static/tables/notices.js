/** Passing messages for the eye, and the live region for screen readers. */

import { byId, h } from "../site/dom.js";

const TOAST_MILLISECONDS = 4500;
const MOST_TOASTS = 2;
const MOST_SENTENCES = 30;

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement} child
 * @param {number} most
 */
function appendAndTrim(parent, child, most) {
  parent.append(child);
  while (parent.children.length > most) parent.firstElementChild?.remove();
}

/** @param {string} sentence */
export function narrate(sentence) {
  appendAndTrim(byId("narration"), h("p", {}, sentence), MOST_SENTENCES);
}

/** @param {string} text */
export function toast(text, kind = "") {
  for (const shown of byId("toasts").children) if (shown.textContent === text) shown.remove();
  const element = h("p", { class: `message ${kind}`, "aria-hidden": "true" }, text);
  appendAndTrim(byId("toasts"), element, MOST_TOASTS);
  setTimeout(() => element.remove(), TOAST_MILLISECONDS);
}

/** @param {string} text */
export function inform(text) {
  toast(text);
  narrate(text);
}

/** @param {string} text */
export function warn(text) {
  // A modal dialog covers the toasts, so it is told instead.
  const dialog = document.querySelector("dialog[open] > .paper");
  dialog?.querySelector(".errorlist")?.remove();
  dialog?.lastElementChild?.before(h("p", { class: "errorlist", role: "alert" }, text));
  toast(text, "error");
  narrate(text);
}

export function fadeServerMessages() {
  for (const message of byId("toasts").children) {
    setTimeout(() => message.remove(), TOAST_MILLISECONDS);
  }
}
