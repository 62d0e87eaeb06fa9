/** Lets a board choose its layout from the room that it has, without container queries. */

/**
 * Calls `fit` with the element's size now, and whenever that changes. The first call is at once,
 * since a replay builds a new board for each jump, and it must not flicker.
 * @param {HTMLElement} element Its size must not depend on what `fit` does.
 * @param {(width: number, height: number, rem: number) => void} fit All are in pixels.
 */
export function watchSize(element, fit) {
  const measure = () => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    fit(element.clientWidth, element.clientHeight, rem);
  };
  new ResizeObserver(measure).observe(element);
  measure();
}
