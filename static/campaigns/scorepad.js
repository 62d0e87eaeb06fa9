/** Polls an open paper scorepad and redraws it, but leaves a form that has been typed in. */

import { byId } from "../site/dom.js";

const REFRESH_EVERY = 3_000;

/** Whether the form holds anything that is not saved. @param {HTMLElement} entry */
function isTypedIn(entry) {
  return (
    "unsaved" in entry.dataset ||
    Array.from(entry.querySelectorAll("input")).some(
      (input) => input.value !== input.defaultValue || input.validity.badInput,
    ) ||
    Array.from(entry.querySelectorAll("option")).some(
      (option) => option.selected !== option.defaultSelected,
    )
  );
}

/**
 * Swaps an element for its new version, and keeps the focus on the same control.
 * @param {HTMLElement} old @param {HTMLElement} fresh
 */
function replace(old, fresh) {
  const focused = old.contains(document.activeElement) ? document.activeElement?.id : "";
  old.replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus();
}

async function refresh() {
  const markup = await fetch(byId("entry").dataset.source ?? "", { redirect: "error" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const page = new DOMParser().parseFromString(markup, "text/html");
  const [sheet, entry] = [page.getElementById("sheet"), page.getElementById("entry")];
  if (!sheet || !entry) return;
  if (!sheet.isEqualNode(byId("sheet"))) replace(byId("sheet"), sheet);
  if (entry.dataset.state === byId("entry").dataset.state) return;
  // Keep a form that has been typed in. Scores typed for one deal must not slide into the next,
  // which would write that deal twice. The server names any conflict when the form is sent.
  const kept = isTypedIn(byId("entry"));
  const warning = byId("pad-warning");
  const text = kept ? (warning.dataset.text ?? "") : "";
  if (warning.textContent !== text) warning.textContent = text;
  if (!kept) replace(byId("entry"), entry);
}

async function poll() {
  if (!document.hidden) await refresh();
  setTimeout(poll, REFRESH_EVERY);
}

setTimeout(poll, REFRESH_EVERY);
document.addEventListener("visibilitychange", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
