/** Scales a box's contents down until they fit its height, since nobody can scroll a TV. */

const SMALLEST = 0.5;
const STEP = 0.05;

/** @param {HTMLElement} box Its style sheet applies `--fit` to its contents. */
export function shrinkToFit(box) {
  function fit() {
    for (let scale = 1; scale >= SMALLEST; scale -= STEP) {
      box.style.setProperty("--fit", String(scale));
      if (box.scrollHeight <= box.clientHeight) return;
    }
  }
  new MutationObserver(fit).observe(box, { childList: true, subtree: true });
  new ResizeObserver(fit).observe(box);
}
