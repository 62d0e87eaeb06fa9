/** The bar's two lines, fitted to the room that the clock and the bulb leave. */

import { byId, h } from "../site/dom.js";

const SMALLEST_PIXELS = 12;

/** @param {HTMLElement} line */
const overflows = (line) => line.scrollWidth > line.clientWidth;

export class Heading {
  #box = byId("heading");
  #title = byId("game-title");
  #subtitle = byId("subtitle");
  /** What follows a comma in a long title, which is the first thing to go. */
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
