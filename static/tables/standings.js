/** Draws the winner's poster and the final ranking, for a phone and a large screen alike. */

import { h, redraw } from "../site/dom.js";
import { _, listOf, number, signed } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { playerLabel } from "./players.js";
import { watchRatings } from "./ratings.js";

/** @import { Members, RatingChange } from "./ratings.js" */
/** @import { Game, Player, Table } from "./types.js" */

/** @param {Table} table */
const winnersOf = ({ players, result }) => players.filter(({ seat }) => result?.ranks[seat] === 1);

/** @param {Table} table */
const isDraw = ({ result }) => result?.ranks.every((rank) => rank === null || rank === 1);

/**
 * @param {Table} table
 * @param {Game} game
 */
export function resultHeadline(table, game) {
  if (!table.result) return table.cursor > 0 ? _("Nobody wins") : _("This table is closed");
  if (game.verdict) return game.verdict(table);
  if (isDraw(table)) return _("A draw");
  const winners = winnersOf(table);
  const own = winners.some(({ seat }) => seat === table.seat);
  const names = listOf(winners.map(({ name }) => name));
  if (winners.length === 1) return own ? _("You win") : _("%(name)s wins", { name: names });
  return own ? _("You share the win") : _("%(names)s share the win", { names });
}

export class Standings {
  #poster = h("header", { class: "poster" });
  #ownRating = h("p", { class: "own-rating", role: "status" });
  #list = h("div", { class: "placings" });
  element = h("section", { class: "standings" }, this.#poster, this.#list);
  /** @type {Members} */
  #members = {};
  /** @type {Table | null} */
  #table = null;

  /**
   * @param {Game} game
   * @param {boolean} linked Whether names lead to profiles. Nobody can follow a link on a TV.
   */
  constructor(game, linked) {
    this.game = game;
    this.linked = linked;
  }

  /** @param {Table} table Once it has ended. */
  show(table) {
    if (!this.#table && table.cursor > 0)
      void watchRatings(table.id, (members) => {
        this.#members = members;
        this.show(this.#table ?? table);
      });
    this.#table = table;
    const { game } = this;
    const rating = table.seat !== null && this.#members[table.seat]?.rating;
    this.#poster.dataset.mood = moodOf(table);
    redraw(this.#poster, [table.result, table.players], () => [
      ...poster(table, game),
      this.#ownRating,
    ]);
    redraw(this.#ownRating, rating, () => (rating ? [_("Your rating"), " ", change(rating)] : []));
    redraw(this.#list, [table.result, table.players, this.#members], () => [
      table.cursor > 0 && this.#ranking(table),
    ]);
  }

  /** @param {Table} table */
  #ranking(table) {
    const sides = this.game.sides?.(table);
    const rows = sides?.map((role) => this.#row(table, table.players[role.seat], role));
    if (rows) return h("ul", { class: "sides" }, rows);
    const rankOf = (/** @type {Player} */ { seat }) => table.result?.ranks[seat] ?? Infinity;
    const ranked = [...table.players].sort((a, b) => rankOf(a) - rankOf(b));
    return h(
      table.result ? "ol" : "ul",
      {},
      ranked.map((player) => this.#row(table, player)),
    );
  }

  /**
   * @param {Table} table
   * @param {Player} player
   * @param {{label: string, picture: Node}} [role] In a team game, where it replaces the rank
   *   and the portrait.
   */
  #row(table, player, role) {
    const { result } = table;
    const member = this.#members[player.seat];
    const rank = result?.ranks[player.seat];
    const kind = player.seat === table.seat && !player.resigned ? _("you") : playerLabel(player);
    const link = { href: member?.profile, "data-key": player.seat };
    return h(
      "li",
      { class: rank === 1 && !isDraw(table) ? "winner" : null },
      result && !role && h("span", { class: "rank" }, rank ?? "–"),
      role?.picture ?? portrait(player.portrait),
      h(
        "span",
        { class: "grow" },
        h("strong", {}, member && this.linked ? h("a", link, player.name) : player.name),
        h(
          "span",
          { class: "particulars" },
          member?.rating && h("span", { class: "unseen" }, _("Rating")),
          member?.rating && change(member.rating),
          h("span", { class: "hint" }, role?.label ?? kind),
        ),
      ),
      !role && result?.scores && h("span", { class: "score" }, number(result.scores[player.seat])),
    );
  }
}

/**
 * Chooses the poster's colours. A spectator sees the winner's.
 * @param {Table} table
 */
function moodOf(table) {
  if (!table.result) return "abandoned";
  if (isDraw(table)) return "drawn";
  return (ownRank(table) ?? 1) === 1 ? "won" : "lost";
}

/** @param {Table} table */
function ownRank({ result, seat }) {
  return seat === null ? null : result?.ranks[seat];
}

/**
 * @param {Table} table
 * @param {Game} game
 */
function poster(table, game) {
  const winners = winnersOf(table);
  const rank = game.verdict ? 1 : (ownRank(table) ?? 1);
  const place = placeAmong(rank, table.players.length);
  return [
    h(
      "div",
      { class: "winners", "data-size": ["none", "one", "few", "few"][winners.length] ?? "many" },
      winners.map((player) => portrait(player.portrait)),
    ),
    h("h2", { id: "verdict", tabindex: "-1" }, resultHeadline(table, game)),
    h("p", {}, whyItEnded(table, game)),
    rank > 1 && h("p", { class: "own-place" }, _("You came %(place)s", { place })),
  ];
}

/**
 * @param {Table} table
 * @param {Game} game
 */
function whyItEnded(table, game) {
  const { result, closed, players } = table;
  if (!result) return closed ? _("A moderator closed the table.") : _("Everyone left the table.");
  if (result.reason !== "resigned") return game.ending(table);
  return _("%(name)s resigned.", { name: players.find(({ resigned }) => resigned)?.name ?? "" });
}

/**
 * A finishing place as people say it, such as "2nd of 4".
 * @param {number} rank
 * @param {number} players
 */
function placeAmong(rank, players) {
  const values = { rank, players };
  const form = new Intl.PluralRules("en", { type: "ordinal" }).select(rank);
  if (form === "one") return _("%(rank)sst of %(players)s", values);
  if (form === "two") return _("%(rank)snd of %(players)s", values);
  if (form === "few") return _("%(rank)srd of %(players)s", values);
  return _("%(rank)sth of %(players)s", values);
}

/** @param {RatingChange} rating */
function change({ before, after }) {
  const direction = ["down", "level", "up"][Math.sign(after - before) + 1];
  const by = after === before ? "±0" : signed(after - before);
  return h("span", { class: "rating-change" }, after, " ", h("b", { class: direction }, by));
}
