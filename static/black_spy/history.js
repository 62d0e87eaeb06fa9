/** The history of each deal: the pass, then every trick with the newest first. */

import { h } from "../site/dom.js";
import { _, signed } from "../site/i18n.js";
import { describeTableEvent, nameAt } from "../tables/players.js";
import { chip } from "./cards.js";
import { allBlack, describe, roundName } from "./text.js";

/** @import { GameEvent, Table } from "../tables/types.js" */
/** @typedef {{plays: GameEvent[], taken?: GameEvent}} Trick */

/**
 * @param {GameEvent[]} events
 * @param {Table} table
 */
export function rounds(events, table) {
  /** @type {GameEvent[][]} */
  const deals = [];
  for (const event of events) {
    if (deals.length === 0 || (event.type === "deal_started" && event.deal > 1)) deals.push([]);
    deals[deals.length - 1].push(event);
  }
  return deals.map((deal, index) => ({
    title: roundName({ number: index + 1 }),
    draw: () => [...deal.flatMap((event) => note(event, table)), trickGrid(deal, table)],
  }));
}

/**
 * @param {GameEvent} event
 * @param {Table} table
 * @returns {HTMLElement[]}
 */
function note(event, table) {
  /**
   * @param {string | null} text
   * @param {string[]} cards
   */
  const line = (text, cards = []) => [
    h(
      "p",
      { class: "deal-note" },
      text,
      " ",
      cards.map((card) => chip(card)),
    ),
  ];
  switch (event.type) {
    case "dealer_drawn":
      return event.draws.flatMap((/** @type {{card: string}[]} */ draws) =>
        line(
          _("Draw for dealer:"),
          draws.map(({ card }) => card),
        ),
      );
    case "deal_started":
      return line(describe(event, table));
    case "cards_given":
      return line(_("To %(name)s:", { name: nameAt(table, event.to) }), event.cards);
    case "cards_received":
      return line(_("From %(name)s:", { name: nameAt(table, event.giver) }), event.cards);
    case "deal_scored":
      return event.all_black === null ? [] : line(allBlack(table, event.all_black));
    case "resigned":
      return line(describeTableEvent(event, table));
    default:
      return [];
  }
}

/** @param {GameEvent[]} deal */
function tricksOf(deal) {
  /** @type {Trick[]} */
  const tricks = [];
  for (const event of deal) {
    const open = tricks.at(-1);
    if (event.type === "trick_taken" && open) open.taken = event;
    if (event.type !== "card_played") continue;
    if (open && !open.taken) open.plays.push(event);
    else tricks.push({ plays: [event] });
  }
  return tricks;
}

/**
 * @param {GameEvent[]} deal
 * @param {Table} table
 */
function trickGrid(deal, table) {
  /**
   * @param {Trick} trick
   * @param {number} seat
   */
  function cell({ plays, taken }, seat) {
    const play = plays.find((made) => made.seat === seat);
    const [led, took] = [play === plays[0], taken?.seat === seat];
    return h(
      "td",
      {},
      play && chip(play.card, `${led ? "led" : ""} ${took ? "taking" : ""}`),
      led && h("span", { class: "unseen" }, _("led")),
      took && h("span", { class: "unseen" }, _("took the trick")),
    );
  }
  const rows = tricksOf(deal).map((trick) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, trick.taken ? signed(trick.taken.points) : "…"),
      table.players.map(({ seat }) => cell(trick, seat)),
    ),
  );
  return h(
    "table",
    { class: "scorepad tricks", hidden: rows.length === 0 },
    h("caption", { class: "hint" }, _("Newest first. Underlined led; ringed took the points.")),
    h(
      "tr",
      {},
      h("th", { scope: "col" }, _("Points")),
      table.players.map(({ name }) => h("th", { scope: "col", title: name }, name)),
    ),
    rows.reverse(),
  );
}
