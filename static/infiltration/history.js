/** The list of moves, and the board after the game with every trap shown. */

import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Grid } from "./grid.js";
import { afterMove, colourOf, contentsAt } from "./position.js";
import { trap } from "./squares.js";

/** @import { Chapter, Game, Table } from "../tables/types.js" */

/** @type {Game["rounds"]} */
export function rounds(events) {
  const moves = events.filter(({ type }) => type === "moved").map((e) => `${e.origin}–${e.target}`);
  const turns = moves.filter((_move, at) => at % 2 === 0);
  const headings = [_("Move"), _("Black"), _("White")];
  const draw = () => [
    h(
      "table",
      {},
      h(
        "tr",
        {},
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
      turns.map((move, at) =>
        h("tr", {}, h("td", {}, at + 1), h("td", {}, move), h("td", {}, moves[2 * at + 1])),
      ),
    ),
  ];
  return moves.length > 0 ? [{ title: _("The moves"), draw }] : [];
}

/**
 * @param {Table} table
 * @returns {Chapter[]}
 */
export function debrief(table) {
  if (table.view.all_traps.flat().length === 0) return [];
  const story = _("Here is where the traps were.");
  return [{ title: _("Where the traps were"), story, draw: () => review(table) }];
}

/** @param {Table} table */
function review({ view, seat }) {
  /** @type {string[]} */
  const moves = view.moves;
  const grid = new Grid(colourOf(view, seat ?? view.black), null);
  const label = _("Go through the moves");
  const slider = h("input", {
    type: "range",
    max: moves.length,
    value: moves.length,
    "aria-label": label,
  });
  const place = h("p", { class: "hint" });
  const show = () => {
    const at = slider.valueAsNumber;
    const values = { at, count: moves.length, move: moves[at - 1]?.replace("-", "–") };
    place.textContent = at === 0 ? _("The start") : _("Step %(at)s of %(count)s: %(move)s", values);
    slider.setAttribute("aria-valuetext", place.textContent);
    const position = positionAfter(moves.slice(0, at), view, seat);
    grid.show((square) => contentsAt(position, seat, square));
  };
  slider.addEventListener("input", show);
  show();
  const key = h(
    "p",
    { class: "inf-key" },
    h("span", {}, trap("black"), _("Black's traps")),
    h("span", {}, trap("white"), _("White's traps")),
  );
  return [
    h("div", { class: "inf-review" }, grid.element, moves.length > 0 && [slider, place], key),
  ];
}

/**
 * The position after these moves, with the trap counts that the viewer had been told by then.
 * @param {string[]} moves
 * @param {Table["view"]} view At the end of the game.
 * @param {number | null} seat
 */
function positionAfter(moves, view, seat) {
  const own = moves.filter((_move, at) => (at % 2 === 0) === (seat === view.black));
  const visited = seat === null ? [] : [...view.start[seat], ...own.map((move) => move.slice(3))];
  const reports = Object.fromEntries(visited.map((square) => [square, view.reports[square]]));
  const first = { ...view, spies: view.start, trodden: [[], []], reports, last_move: null };
  return moves.reduce(afterMove, first);
}
