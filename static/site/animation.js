/** Animations that show what moved. They are skipped if the reader prefers reduced motion. */

const DURATION = 220;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersReducedMotion = () => reduced.matches;

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {Element} element
 * @param {DOMRect} other
 * @param {number} scale
 */
function offsetTo(element, other, scale) {
  const own = element.getBoundingClientRect();
  const x = other.left + other.width / 2 - (own.left + own.width / 2);
  const y = other.top + other.height / 2 - (own.top + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * Runs an animation and waits for it. It waits on a timer, because a hidden tab may never finish an
 * animation.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {FillMode} fill
 */
async function run(element, keyframes, fill) {
  if (reduced.matches) return;
  element.animate(keyframes, { duration: DURATION, easing: "ease-out", fill });
  await sleep(DURATION);
}

/**
 * @param {Element} element Already in its final place.
 * @param {DOMRect} origin
 */
export function flyFrom(element, origin) {
  const from = { transform: offsetTo(element, origin, 0.6), opacity: 0.4 };
  return run(element, [from, { transform: "none", opacity: 1 }], "none");
}

/**
 * @param {Element} element Already in its final place.
 * @param {DOMRect} origin
 */
export function slideFrom(element, origin) {
  return run(element, [{ transform: offsetTo(element, origin, 1) }, { transform: "none" }], "none");
}

/**
 * @param {Element} element Removed when it arrives.
 * @param {DOMRect} target
 */
export async function flyAway(element, target) {
  await run(element, [{}, { transform: offsetTo(element, target, 0.3), opacity: 0 }], "forwards");
  element.remove();
}
