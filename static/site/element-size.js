/** Tells CSS the size of an element, for browsers that have no container units. */

const observer = new ResizeObserver((entries) => {
  // Rules that read the size may resize other observed elements. Within the observer's own turn
  // browsers report that as an error, so the new size waits for the next frame.
  requestAnimationFrame(() => {
    for (const { target, contentRect } of entries) {
      const { style } = /** @type {HTMLElement} */ (target);
      style.setProperty("--width", `${contentRect.width}px`);
      style.setProperty("--height", `${contentRect.height}px`);
    }
  });
});

/**
 * Keeps the size of the element's content box in its `--width` and `--height`, in pixels. Both are
 * zero until it has been laid out. Its own size must not depend on them.
 * @template {HTMLElement} T
 * @param {T} element
 * @returns {T} the same element
 */
export function trackSize(element) {
  element.style.setProperty("--width", "0px");
  element.style.setProperty("--height", "0px");
  observer.observe(element);
  return element;
}
