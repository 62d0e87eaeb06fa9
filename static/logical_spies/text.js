/** Logical Spies in sentences. */

import { _, ngettext } from "../site/i18n.js";
import { accusation, cardName } from "./cards.js";

/** @import { GameEvent, Table } from "../tables/types.js" */

/**
 * @typedef {{names: string[], viewer: number | null}} Cast
 * @typedef {{target: number, card: string, true: boolean}} Accusation
 * @typedef {{round: number, seat: number, accusations: Accusation[]}} Turn
 */

// A limit of this many rounds or more is not shown. It is only a safeguard, and would make the game
// look long.
const DISTANT_LIMIT = 10;

/** @param {Table} table */
export function castOf(table) {
  return { names: table.players.map((player) => player.name), viewer: table.seat };
}

/**
 * @param {Cast} cast
 * @param {number} owner
 * @param {number} actor
 */
function pileOf({ names, viewer }, owner, actor) {
  if (owner === viewer) return _("your pile");
  return owner === actor ? _("their own pile") : _("%(name)s's pile", { name: names[owner] });
}

/**
 * @param {Cast} cast
 * @param {number} seat
 * @param {number} from
 * @param {string} [card]
 */
export function drew(cast, seat, from, card) {
  const pile = pileOf(cast, from, seat);
  if (card) return _("You draw from %(pile)s: %(card)s.", { pile, card: cardName(card) });
  if (seat === cast.viewer) return _("You draw from %(pile)s.", { pile });
  return _("%(name)s draws from %(pile)s.", { name: cast.names[seat], pile });
}

/**
 * @param {Cast} cast
 * @param {number} seat
 * @param {number} to
 */
export function passed(cast, seat, to) {
  const pile = pileOf(cast, to, seat);
  if (seat === cast.viewer) return _("You put it on %(pile)s.", { pile });
  return _("%(name)s puts it on %(pile)s.", { name: cast.names[seat], pile });
}

/**
 * @param {Cast} cast
 * @param {number} seat
 */
export function kept({ names, viewer }, seat) {
  if (seat === viewer) return _("It is yours, and you keep it.");
  return _("%(name)s keeps it.", { name: names[seat] });
}

/**
 * @param {Cast} cast
 * @param {number} seat
 */
export function collected({ names, viewer }, seat) {
  if (seat === viewer) return _("The cards that are left are yours.");
  return _("The cards that are left are %(name)s's.", { name: names[seat] });
}

/**
 * @param {Cast} cast
 * @param {number} seat
 * @param {Accusation} made
 */
export function accused({ names }, seat, made) {
  const values = { name: names[seat], target: names[made.target], words: accusation(made.card) };
  return made.true
    ? _("%(name)s to %(target)s: “%(words)s” True.", values)
    : _("%(name)s to %(target)s: “%(words)s” False.", values);
}

/**
 * Describes a draw, keep or pass.
 * @param {GameEvent} event
 * @param {Cast} cast
 */
export function movement(event, cast) {
  switch (event.type) {
    case "drew":
      return drew(cast, event.seat, event.pile);
    case "saw":
      return _("It is: %(card)s.", { card: cardName(event.card) });
    case "kept":
      return kept(cast, event.seat);
    case "passed":
      return passed(cast, event.seat, event.to);
    case "collected":
      return collected(cast, event.seat);
    default:
      return null;
  }
}

/**
 * @param {GameEvent} event
 * @param {Table} table
 */
export function describe(event, table) {
  const cast = castOf(table);
  const name = cast.names[event.seat];
  const own = event.seat === table.seat;
  switch (event.type) {
    case "identity_dealt":
      // Not read out in a room, where a screen reader would tell the neighbours.
      if (table.room) return null;
      return _("Your cards: %(cards)s.", { cards: event.cards.map(cardName).join(", ") });
    case "round_started":
      return _("Round %(round)s. %(name)s deals.", {
        round: event.round,
        name: cast.names[event.dealer],
      });
    case "race_started":
      return _("Search!");
    case "routed":
      return own ? _("You have given your orders.") : _("%(name)s has given orders.", { name });
    case "server_searched":
      return table.options.spying === "race"
        ? _("The race has run too long, so the rest is played out for you.")
        : _("The orders are in, and the search is played out.");
    case "turn_started":
      if (own) return _("Your turn to accuse.");
      // The first turn begins while the search is still being shown.
      return table.view.replay && table.view.turns[0]?.seat === event.seat
        ? _("After the search, %(name)s is the first to accuse.", { name })
        : _("%(name)s may accuse.", { name });
    case "accused":
      return accused(cast, event.seat, {
        target: event.target,
        card: event.card,
        true: event.true,
      });
    case "stopped":
      return own ? _("You say no more.") : _("%(name)s says no more.", { name });
    case "went_out":
      return own ? _("Your cover is blown.") : _("%(name)s's cover is blown.", { name });
    default:
      // The replay tells the server's search, at a pace that can be followed.
      return event.by_server ? null : movement(event, cast);
  }
}

/** @param {Table} table */
export function progress({ view, options }) {
  const facts = { round: view.round, rounds: options.rounds };
  return options.rounds < DISTANT_LIMIT
    ? _("Round %(round)s of %(rounds)s", facts)
    : _("Round %(round)s", facts);
}

/** @param {string[]} exposed One player's. */
export function stillHidden(exposed) {
  return ngettext("%(count)s card hidden", "%(count)s cards hidden", 4 - exposed.length);
}

/** @param {Table} table */
export function ending(table) {
  return table.result?.reason === "last_spy"
    ? _("The last spy whose cover holds.")
    : _("The last round is over. Whoever hides the most cards ranks best.");
}
