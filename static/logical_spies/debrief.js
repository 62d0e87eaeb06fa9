/** After the game: who was who, and what each player could have known on their turn. */

import { h } from "../site/dom.js";
import { _, listOf, ngettext } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { nameAt } from "../tables/players.js";
import { cardName, face } from "./cards.js";
import { stillHidden } from "./text.js";

/** @import { Chapter, Table } from "../tables/types.js" */

/** @typedef {import("./text.js").Turn & {could_prove: {target: number, card: string}[]}} Turn */

// How many turns a chapter's story tells: as many as a large screen's caption holds.
const TURNS_TOLD = 2;

/**
 * @param {Table} table
 * @returns {Chapter[]}
 */
export function debrief(table) {
  /** @type {Turn[]} */
  const turns = table.view.debrief;
  const rounds = [...new Set(turns.map((turn) => turn.round))];
  const chapters = rounds.map((round) => {
    const inRound = turns.filter((turn) => turn.round === round);
    const bestPlaced = [...inRound].sort((a, b) => b.could_prove.length - a.could_prove.length);
    return {
      title: _("Round %(round)s", { round }),
      story: bestPlaced
        .slice(0, TURNS_TOLD)
        .map((turn) => summary(table, turn))
        .join(" "),
      draw: () => inRound.map((turn) => chances(table, turn)),
    };
  });
  return [identities(table), ...chapters];
}

/** @param {Table} table */
function identities(table) {
  /** @type {string[][]} */
  const all = table.view.identities;
  /** @type {(cards: string[], seat: number) => HTMLElement} */
  const line = (cards, seat) =>
    h(
      "div",
      { class: "ls-identity" },
      portrait(table.players[seat].portrait),
      h(
        "p",
        {},
        h("strong", {}, nameAt(table, seat)),
        " ",
        h("span", { class: "hint" }, stillHidden(table.view.exposed[seat])),
      ),
      h(
        "div",
        { class: "ls-hand" },
        cards.map((card) => face(card, table.view.exposed[seat].includes(card) ? "exposed" : "")),
      ),
    );
  const told = all.map((cards, seat) => `${nameAt(table, seat)}: ${listOf(cards.map(cardName))}.`);
  return { title: _("Who was who"), story: told.join(" "), draw: () => all.map(line) };
}

/**
 * @param {Turn} turn
 * @param {string} card
 */
const named = (turn, card) => turn.accusations.some((made) => made.true && made.card === card);

/**
 * @param {Table} table
 * @param {Turn} turn
 */
function summary(table, turn) {
  const name = nameAt(table, turn.seat);
  const used = turn.could_prove.filter(({ card }) => named(turn, card)).length;
  const guessed = turn.accusations.filter((made) => made.true).length - used;
  const known =
    turn.could_prove.length === 0
      ? _("%(name)s could be sure of nothing.", { name })
      : ngettext(
          "%(name)s could have been sure of %(count)s card, and named %(used)s.",
          "%(name)s could have been sure of %(count)s cards, and named %(used)s.",
          turn.could_prove.length,
          { name, used },
        );
  const luck = ngettext("%(count)s good guess.", "%(count)s good guesses.", guessed);
  return guessed > 0 ? `${known} ${luck}` : known;
}

/**
 * @param {Table} table
 * @param {Turn} turn
 */
function chances(table, turn) {
  const cards = turn.could_prove.map(({ target, card }) =>
    h(
      "figure",
      { class: named(turn, card) ? "" : "missed" },
      face(card),
      h(
        "figcaption",
        {},
        nameAt(table, target),
        h("b", {}, named(turn, card) ? _("named") : _("missed")),
      ),
    ),
  );
  return h(
    "div",
    { class: "ls-chances" },
    h("p", {}, portrait(table.players[turn.seat].portrait), summary(table, turn)),
    h("div", { class: "ls-hand" }, cards),
  );
}
