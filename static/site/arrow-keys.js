/** Moving the focus about a grid with the arrow keys. */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Moves the focus to the next cell in the arrow's direction. It stops at an edge.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} cells Row by row.
 * @param {number} columns
 */
export function moveByArrow(event, cells, columns) {
  const at = cells.indexOf(/** @type {HTMLElement} */ (event.target));
  if (at < 0 || !(event.key in ARROWS)) return;
  event.preventDefault();
  const [down, across] = ARROWS[event.key];
  const column = (at % columns) + across;
  if (column >= 0 && column < columns) cells[at + columns * down + across]?.focus();
}
