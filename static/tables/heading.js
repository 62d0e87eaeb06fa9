/** Fits the game's title into the bar, where the clock and the bulb come and go. */

import { h } from "../site/dom.js";

const SMALLEST_PIXELS = 11;

/** @param {HTMLElement} title */
export function keepFitted(title) {
  const [, lead, rest] = title.textContent?.match(/^([^,:]*)(.*)$/s) ?? [];
  const tail = h("span", {}, rest);
  title.replaceChildren(lead, tail);
  const overflows = () => title.scrollWidth > title.clientWidth;
  new ResizeObserver(() => {
    title.style.fontSize = tail.className = "";
    tail.classList.toggle("unseen", overflows());
    let pixels = Math.floor(Number.parseFloat(getComputedStyle(title).fontSize));
    while (overflows() && pixels >= SMALLEST_PIXELS) title.style.fontSize = `${pixels--}px`;
  }).observe(title);
}
