/** The `Review` of this game: every identity, each search in words, and a summary of each round. */

import { _, listOf } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import { cardName } from "./cards.js";
import { castOf, describe as describeLive, movement } from "./text.js";

/** @import { Review } from "../tables/types.js" */
/** @import { Turn } from "./text.js" */

/**
 * Drops the view's search, which the board would otherwise play over the moves that follow it.
 * @type {NonNullable<Review["replayView"]>}
 */
export const replayView = (view) => ({ ...view, replay: null });

/** @type {NonNullable<Review["describe"]>} */
export const describe = (event, table) =>
  describeLive(event, table) ?? movement(event, castOf(table));

/** @type {NonNullable<Review["secretsOf"]>} */
export function secretsOf({ identity = [], holding }) {
  const cards = identity.map(cardName).join(", ");
  return [holding ? _("%(cards)s. Holds: %(card)s", { cards, card: cardName(holding) }) : cards];
}

/** @type {NonNullable<Review["summary"]>} */
export function summary(round, table) {
  /** @type {Turn[]} */
  const turns = round.turns;
  const lines = turns.flatMap(({ seat, accusations }) => {
    if (accusations.length === 0) return [];
    const exposed = accusations.filter((made) => made.true).map(({ card }) => cardName(card));
    const name = nameAt(table, seat);
    return exposed.length > 0
      ? _("%(name)s exposed %(cards)s.", { name, cards: listOf(exposed) })
      : _("%(name)s accused falsely.", { name });
  });
  return lines.length > 0 ? lines : [_("Nobody made an accusation.")];
}
