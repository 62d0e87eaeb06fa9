/** Where the players' posters go, and how large that leaves the city. */

// The least room that the rest needs, in rem.
const ABOVE_AND_BELOW = 6.2;
const CONTROLS = 6.5;
const COLUMN = 15;
const MARGIN = 1;
// Whole posters are worth a city of this share of the size.
const WORTH_POSTERS = 0.85;

/**
 * @param {number} width
 * @param {number} height
 * @param {number} rem
 * @param {boolean} hasControls
 * @returns {{layout: "stacked" | "beside" | "flanked", side: number}} `side` is the city's.
 */
export function layOut(width, height, rem, hasControls) {
  const stacked = Math.min(width, height - (ABOVE_AND_BELOW + (hasControls ? CONTROLS : 0)) * rem);
  const tallest = height - 2 * MARGIN * rem;
  /** @param {number} columns */
  const between = (columns) => width - (columns * (COLUMN + MARGIN) + 2 * MARGIN) * rem;
  const beside = Math.min(tallest, between(1));
  if (stacked * WORTH_POSTERS >= beside) return { layout: "stacked", side: Math.max(0, stacked) };
  return { layout: !hasControls && between(2) >= tallest ? "flanked" : "beside", side: beside };
}
