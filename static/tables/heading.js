/** The title and subtitle in the top bar, shrunk to fit beside the clock and the hint button. */

import { byId, h } from "../site/dom.js";

const SMALLEST_PIXELS = 12;

/** @param {HTMLElement} line */
const overflows = (line) => line.scrollWidth > line.clientWidth;

export class Heading {
  #box = byId("heading");
  #title = byId("game-title");
  #subtitle = byId("subtitle");
  /** The part of the title after a comma. It is hidden first when the title does not fit. */
  #tail = h("span");

  constructor() {
    const [lead, ...rest] = (this.#title.textContent ?? "").split(/(?=,)/);
    this.#tail.append(...rest);
    this.#title.replaceChildren(lead, this.#tail);
    new ResizeObserver(() => this.#fit()).observe(this.#box);
  }

  get isBlank() {
    return !this.#subtitle.textContent;
  }

  /** @param {string} subtitle */
  show(subtitle) {
    if (subtitle === this.#subtitle.textContent) return;
    this.#subtitle.textContent = subtitle;
    this.#fit();
  }

  #fit() {
    const title = this.#title;
    this.#box.classList.remove("crowded");
    title.style.fontSize = this.#tail.className = "";
    this.#tail.classList.toggle("unseen", overflows(title));
    let pixels = Math.floor(Number.parseFloat(getComputedStyle(title).fontSize));
    while (overflows(title) && pixels >= SMALLEST_PIXELS) title.style.fontSize = `${pixels--}px`;
    this.#box.classList.toggle("crowded", overflows(title) || overflows(this.#subtitle));
  }
}
