/** The `Game` for a game with no browser code of its own: its raw view, and a button per choice. */

import { h } from "../site/dom.js";
import { _, number } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import { Board } from "./board.js";
import { formatValue, humanize } from "./format.js";

/** @import { Game } from "../tables/types.js" */

/** @type {Game["createBoard"]} */
export const createBoard = (root, seat) => new Board(root, seat?.moves ?? null, describe);

/** @type {Game["describe"]} */
export function describe({ n: _n, type, seat, ...facts }, table) {
  if (type === "game_ended") return null;
  const what =
    typeof seat === "number" ? `${nameAt(table, seat)}: ${humanize(type)}` : humanize(type);
  return Object.keys(facts).length > 0 ? `${what} (${formatValue(facts)})` : what;
}

/** A large screen reads out every event, since nothing says which of them matter. */
export const spoken = { has: () => true };

/** @type {Game["progress"]} */
export const progress = (table) => (table.prompts.length > 0 ? _("Your turn") : _("Playing"));

/** @type {Game["ending"]} */
export const ending = (table) => humanize(table.result?.reason ?? "");

/** @type {Game["rounds"]} */
export function rounds(events, table) {
  const lines = () => events.map((event) => describe(event, table)).filter(Boolean);
  const list = () => h("ol", {}, ...lines().map((line) => h("li", {}, line)));
  return [{ title: _("Everything so far"), draw: () => [list()] }];
}

/** @type {Game["scoring"]} */
export const scoring = {
  goal: () => "",
  roundName: (round) => number(round.number),
  stage: (table) => String(table.cursor),
};
