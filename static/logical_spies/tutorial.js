/** What the coach says in Logical Spies, played by orders. See learning/types.js. */

import { _, listOf } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import { cardName } from "./cards.js";

/** @import { Table, Tutorial } from "../learning/types.js" */
/** @import { Turn } from "./text.js" */

/**
 * @param {Table} table
 * @param {string} type
 */
const isAsked = (table, type) => table.prompts[0]?.type === type;

/** @param {Table} table The learner's accusations in this round. */
function accusations({ view, seat }) {
  return /** @type {Turn[]} */ (view.turns).find((turn) => turn.seat === seat)?.accusations ?? [];
}

/** @type {Tutorial["tips"]} */
export const tips = {
  goal: (table) =>
    isAsked(table, "route") &&
    _("Each spy has four secret cards. Name a rival's to expose them. Whoever hides most wins."),
  watch: (table) =>
    isAsked(table, "route") &&
    _("Spies keep only their own cards. So follow each card you draw: whoever keeps it owns it."),
  route: (table) =>
    isAsked(table, "route") &&
    _(
      "All the cards are shuffled into piles. Your agent will hunt for yours: tap Give orders, and watch.",
    ),
  accuse: (table) =>
    isAsked(table, "accuse") &&
    accusations(table).length === 0 &&
    _(
      "After the search, tap a rival and name a card of theirs. Your sheet ticks those you can prove.",
    ),
  right: (table) =>
    isAsked(table, "accuse") &&
    accusations(table).length > 0 &&
    _(
      "True! That card stays face up, and you may go on. With no ticks left, a guess is worth a try.",
    ),
  wrong: (table) =>
    accusations(table).some((made) => !made.true) &&
    _("False, so your turn ends. It costs nothing more, and everyone can cross that card off."),
  exposed: ({ view, seat }) =>
    view.exposed[seat ?? 0].length > 0 &&
    !view.out.includes(seat) &&
    _("A rival has named your card “%(card)s”. If all four are named, you are out.", {
      card: cardName(view.exposed[seat ?? 0][0]),
    }),
  again: (table) =>
    isAsked(table, "route") &&
    table.view.round > 1 &&
    _("A new round: the hidden cards are dealt again. Identities stay, and so does your sheet."),
  out: ({ view, seat }) =>
    view.out.includes(seat) && _("All four of your cards are exposed. Watch, or skip to the end."),
};

export const goal = () => _("Expose your rivals' cards before they expose yours.");

export const farewell = _(
  "Other games may be a race. Then you search yourself, and quickly: tap your pile to draw, and a rival to pass.",
);

/** @type {Tutorial["instruct"]} */
export function instruct(choice, prompt, table) {
  const [seat, card] = choice[0].split(":");
  const name = nameAt(table, Number(seat));
  switch (prompt.type) {
    case "accuse":
      return _("Accuse %(name)s: %(card)s.", { name, card: cardName(card) });
    case "pass":
      return _("Put it on %(name)s's pile.", { name });
    case "draw":
      if (Number(seat) === table.seat) return _("Draw from your pile.");
      return _("Draw from %(name)s's pile.", { name });
    default:
      return _("In this order: %(names)s.", {
        names: listOf(choice.map((each) => nameAt(table, Number(each)))),
      });
  }
}
