/** Each round, for the history tab. */

import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { castOf, describe, movement } from "./text.js";

/** @import { Game, GameEvent, Table } from "../tables/types.js" */

const LISTED = new Set(["server_searched", "accused", "stopped", "went_out"]);

/** @type {Game["rounds"]} */
export function rounds(events, table) {
  /** @type {GameEvent[][]} */
  const byRound = [];
  for (const event of events) {
    if (event.type === "round_started") byRound.push([]);
    byRound.at(-1)?.push(event);
  }
  return byRound.map((round) => ({
    title: _("Round %(round)s", { round: round[0].round }),
    draw: () => [
      search(round, table),
      lines(
        round.filter(({ type }) => LISTED.has(type)),
        table,
      ),
    ],
  }));
}

/**
 * @param {GameEvent[]} events
 * @param {Table} table
 */
function lines(events, table) {
  return h(
    "ul",
    { class: "ls-history" },
    events.map((event) => h("li", {}, describe(event, table))),
  );
}

/**
 * @param {GameEvent[]} events
 * @param {Table} table
 */
function search(events, table) {
  if (table.options.spying === "race" && !table.options.assist && !table.result)
    return h(
      "p",
      { class: "hint" },
      _("Remembering the race is the game. It is listed at the end."),
    );
  const sentences = events.map((event) => movement(event, castOf(table))).filter(Boolean);
  return h(
    "details",
    {},
    h("summary", {}, _("The search")),
    h(
      "ol",
      { class: "ls-history" },
      sentences.map((sentence) => h("li", {}, sentence)),
    ),
  );
}
