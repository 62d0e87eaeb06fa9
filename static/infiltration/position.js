/** Works out from a view what is on each square. */

import { isTrappable } from "./squares.js";

/** @import { Colour, Contents } from "./grid.js" */

/**
 * @typedef {object} Position
 * @property {number} black
 * @property {string[][]} spies
 * @property {string[][]} trodden
 * @property {string[]} traps
 * @property {string[][]} [all_traps] Once the game is over.
 * @property {Record<string, number>} reports
 * @property {string | null} last_move
 */

/**
 * @param {{black: number}} view
 * @param {number} seat
 * @returns {Colour}
 */
export const colourOf = ({ black }, seat) => (seat === black ? "black" : "white");

/**
 * @template {Position} View
 * @param {View} view
 * @param {string} move
 * @returns {View}
 */
export function afterMove(view, move) {
  const [origin, target] = move.split("-");
  const spies = view.spies.map((side) => side.map((spy) => (spy === origin ? target : spy)));
  return { ...view, spies, last_move: move };
}

/**
 * @param {Position} view
 * @param {number | null} viewer
 * @param {string} square
 * @returns {Contents}
 */
export function contentsAt(view, viewer, square) {
  const seats = [0, 1];
  const holder = seats.find((seat) => view.spies[seat].includes(square));
  const owners = seats.filter((seat) =>
    (view.all_traps?.[seat] ?? (seat === viewer ? view.traps : [])).includes(square),
  );
  return {
    spy: holder === undefined ? undefined : colourOf(view, holder),
    traps: owners.map((seat) => colourOf(view, seat)),
    sprung: holder !== undefined && owners.length > 0,
    safe: isTrappable(square) && view.trodden.flat().includes(square),
    // No trap can touch the back rows, so a report from there says nothing.
    report: /[18]/.test(square) ? undefined : view.reports[square],
    states: view.last_move?.split("-").includes(square) ? ["last"] : [],
  };
}
