/** Dragging a piece, with a finger or a mouse. A press that goes nowhere stays a tap. */

/** @import { Grid } from "./grid.js" */

const LEAST_DRAG = 6;

/**
 * @typedef {object} DragHandlers
 * @property {(square: string) => boolean} lift False if there is nothing there to move.
 * @property {(origin: string, target: string | null) => void} drop
 */

/**
 * @param {Grid} grid
 * @param {DragHandlers} handlers
 */
export function enableDragging(grid, handlers) {
  const { element } = grid;
  /** @type {{origin: string, x: number, y: number, held: SVGElement | null} | null} */
  let press = null;

  /** @param {PointerEvent} event */
  function squareUnder(event) {
    return grid.squareOf(document.elementFromPoint(event.clientX, event.clientY));
  }

  /** @param {string | null} target */
  function release(target) {
    const ended = press;
    press = null;
    if (!ended?.held) return;
    ended.held.classList.remove("held");
    ended.held.style.removeProperty("transform");
    handlers.drop(ended.origin, target);
  }

  element.addEventListener("pointerdown", (event) => {
    const origin = grid.squareOf(event.target);
    if (origin && event.isPrimary && event.button === 0)
      press = { origin, x: event.clientX, y: event.clientY, held: null };
  });
  element.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    if (event.buttons === 0) return release(null);
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.held) {
      if (Math.hypot(x, y) < LEAST_DRAG || !handlers.lift(press.origin)) return;
      press.held = grid.cell(press.origin).querySelector(".spy, .trap");
      // The click that ends the drag now lands on the board, and taps no square.
      element.setPointerCapture(event.pointerId);
    }
    press.held?.classList.add("held");
    press.held?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(1.25)`);
  });
  element.addEventListener("pointerup", (event) => event.isPrimary && release(squareUnder(event)));
  element.addEventListener("pointercancel", () => release(null));
}
