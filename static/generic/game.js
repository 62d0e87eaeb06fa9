/** The screen of a game that brings none: its view as it is, and a button for each choice. */

import { h } from "../site/dom.js";
import { _, number } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import { Board } from "./board.js";
import { inWords, plainly } from "./words.js";

/** @import { Game } from "../tables/types.js" */

/** @type {Game["createBoard"]} */
export const createBoard = (root, seat) => new Board(root, seat?.moves ?? null, describe);

/** @type {Game["describe"]} */
export function describe({ n: _n, type, seat, ...facts }, table) {
  if (type === "game_ended") return null;
  const what =
    typeof seat === "number" ? `${nameAt(table, seat)}: ${inWords(type)}` : inWords(type);
  return Object.keys(facts).length > 0 ? `${what} (${plainly(facts)})` : what;
}

/** Nothing says which events matter, so a large screen tells them all. */
export const spoken = { has: () => true };

/** @type {Game["progress"]} */
export const progress = (table) => (table.prompts.length > 0 ? _("Your turn") : _("Playing"));

/** @type {Game["ending"]} */
export const ending = (table) => inWords(table.result?.reason ?? "");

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
