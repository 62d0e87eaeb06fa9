/** What a seat's logic sheet says of one square: a proof from the server, or the player's mark. */

import { _ } from "../site/i18n.js";
import { cardName, cardsOf, suitOf } from "./cards.js";

/** @import { Marks } from "../tables/marks.js" */
/** @import { Table } from "../tables/types.js" */

/** @type {Record<string, {glyph: string, word: string}>} */
export const SIGNS = {
  yes: { glyph: "✓", word: _("yes") },
  no: { glyph: "✕", word: _("no") },
  maybe: { glyph: "?", word: _("maybe") },
};

/** @param {string} proof */
const saysYes = (proof) => /[A-Z]/.test(proof);

/**
 * A square's key. It is also the accusation that would test the square.
 * @param {number} seat
 * @param {string} card
 */
export const squareOf = (seat, card) => `${seat}:${card}`;

/**
 * @param {Table} table
 * @param {Marks} marks
 * @param {number} seat
 * @param {string} card
 * @returns {{sign: string | null, proven: boolean}}
 */
export function entryAt(table, marks, seat, card) {
  const proof = table.view.known[card][seat];
  if (proof !== ".") return { sign: saysYes(proof) ? "yes" : "no", proven: true };
  const sign = marks.at(squareOf(seat, card));
  return { sign: sign && Object.hasOwn(SIGNS, sign) ? sign : null, proven: false };
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string} card
 */
export function reasonFor(table, seat, card) {
  /** @type {Record<string, string>} */
  const known = table.view.known;
  const holder = [...known[card]].findIndex(saysYes);
  const instead = cardsOf(suitOf(card)).find((other) => saysYes(known[other][seat]));
  const values = {
    card: cardName(card),
    name: table.players[seat].name,
    holder: table.players[holder]?.name ?? "",
    instead: instead ? cardName(instead) : "",
  };
  switch (known[card][seat]) {
    case "O":
      return _("%(card)s is your own card.", values);
    case "E":
      return _("%(card)s lies face up before %(name)s.", values);
    case "F":
      return _("You saw %(card)s, and that same card ended with %(name)s.", values);
    case "L":
      return _("%(card)s is the only card of its kind that %(name)s can still have.", values);
    case "d":
      return _("%(name)s was accused of %(card)s, and it was false.", values);
    case "t":
      return holder === table.seat
        ? _("%(card)s is yours, so %(name)s cannot have it.", values)
        : _("%(card)s is %(holder)s's, so nobody else has it.", values);
    case "s":
      return seat === table.seat
        ? _("You have %(instead)s, and only one card of each kind.", values)
        : _("%(name)s has %(instead)s, and only one card of each kind.", values);
    default:
      return _("If %(name)s had %(card)s, someone would be left with no card of its kind.", values);
  }
}
