/** Draws the winner and the final ranking, for a phone and a large screen alike. */

import { h } from "../site/dom.js";
import { _, number } from "../site/i18n.js";
import { playerLabel } from "./players.js";

/** @import { Game, Player, Result, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {Game} game
 */
export function resultHeadline(table, game) {
  if (!table.result) return _("This table is closed");
  if (game.verdict) return game.verdict(table);
  const winners = table.players.filter((player) => table.result?.ranks[player.seat] === 1);
  if (winners.length > 1) return _("A shared win");
  const [{ seat, name }] = winners;
  return seat === table.seat ? _("You win") : _("%(name)s wins", { name });
}

/**
 * @param {Table} table
 * @param {Game} game
 */
export function standings(table, game) {
  const { result } = table;
  let reason = table.closed ? _("A moderator has closed it.") : _("Everyone has left it.");
  const resigner = table.players.find((player) => player.resigned);
  if (result?.reason === "resigned")
    reason = _("%(name)s resigned.", { name: resigner?.name ?? "" });
  else if (result) reason = game.ending(table);
  const list = (table.cursor > 0 && game.sides?.(table)) || (result && ranking(table, result));
  return [
    h("h2", { id: "verdict", tabindex: "-1" }, resultHeadline(table, game)),
    h("p", {}, reason),
    list || "",
  ];
}

/**
 * @param {Table} table
 * @param {Result} result
 */
function ranking(table, result) {
  const rankOf = (/** @type {Player} */ player) => result.ranks[player.seat] ?? Infinity;
  /** @param {Player} player */
  function row(player) {
    const kind = player.seat === table.seat && !player.resigned ? _("you") : playerLabel(player);
    return h(
      "li",
      { class: `row ${rankOf(player) === 1 ? "winner" : ""}` },
      h("span", { class: "rank" }, result.ranks[player.seat] ?? "–"),
      h(
        "span",
        { class: "grow" },
        h("strong", {}, player.name),
        h("span", { class: "hint" }, kind),
      ),
      result.scores && h("span", { class: "score" }, number(result.scores[player.seat])),
    );
  }
  return h(
    "ol",
    { class: "rows" },
    [...table.players].sort((a, b) => rankOf(a) - rankOf(b)).map(row),
  );
}
