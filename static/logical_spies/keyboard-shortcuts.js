/** Keyboard shortcuts: a digit taps a rival, and D taps one's own pile. */

/** @import { Seats } from "./seats.js" */

/**
 * @param {Seats} seats
 * @param {(seat: number) => void} tap
 * @param {() => void} back For Escape.
 */
export function listenForKeys(seats, tap, back) {
  document.addEventListener("keydown", (event) => {
    const elsewhere = event.target instanceof Element && event.target.closest("input, dialog");
    if (elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (seats.element.closest(".replaying")) return;
    const key = event.key.toLowerCase();
    if (key === "escape") return back();
    const seat = key === "d" ? seats.viewer : seats.others[Number(key) - 1];
    if (typeof seat === "number") tap(seat);
  });
}
