/** Nobody can scroll a TV, so what is too tall for its box is drawn smaller. */

const SMALLEST = 0.5;
const STEP = 0.05;

/** @param {HTMLElement} box Its style sheet applies `--fit` to its contents. */
export function keepFitted(box) {
  function fit() {
    for (let scale = 1; scale >= SMALLEST; scale -= STEP) {
      box.style.setProperty("--fit", String(scale));
      if (box.scrollHeight <= box.clientHeight) return;
    }
  }
  new MutationObserver(fit).observe(box, { childList: true, subtree: true });
  new ResizeObserver(fit).observe(box);
}
