/** Players' portraits, which the server draws from their codes. */

import { h } from "./dom.js";

/** @param {string} code */
export function portraitUrl(code) {
  return `/api/v1/portraits/${code}.svg`;
}

/**
 * Creates a decorative image, whose size is the CSS variable `--portrait-size`.
 * @param {string} code
 */
export function portrait(code) {
  const src = portraitUrl(code);
  return h("img", { class: "portrait", src, alt: "", width: 32, height: 32, draggable: "false" });
}
