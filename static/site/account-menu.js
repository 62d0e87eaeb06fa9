/** Opens the masthead's account menu, and closes it on Escape or when the reader goes elsewhere. */

import { byId } from "./dom.js";

const opener = byId("own-name");
const menu = byId("own-menu");

/** @param {boolean} open */
function show(open) {
  menu.hidden = !open;
  opener.setAttribute("aria-expanded", String(open));
}

/** @param {Event} event */
function closeIfOutside(event) {
  const path = event.composedPath();
  if (!path.includes(menu) && !path.includes(opener)) show(false);
}

opener.addEventListener("click", () => show(Boolean(menu.hidden)));
document.addEventListener("pointerdown", closeIfOutside);
document.addEventListener("focusin", closeIfOutside);
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || menu.hidden) return;
  show(false);
  opener.focus();
});
