/** How players are named, and the events that any game can have. */

import { _ } from "../site/i18n.js";

/** @import { Game, GameEvent, Player, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {number} seat
 */
export function nameAt(table, seat) {
  return table.players.find((player) => player.seat === seat)?.name ?? "";
}

/** @param {string | null} level */
export function botLabel(level) {
  if (level === "easy") return _("easy bot");
  return level === "expert" ? _("expert bot") : _("bot");
}

/** @param {Player} player Why a bot plays this person's seat, or "" if none does. */
export function substituteLabel(player) {
  if (player.resigned) return _("resigned");
  return player.away ? _("bot standing in") : "";
}

/** @param {Player} player What kind of player this is, or "" for a member. */
export function playerLabel(player) {
  if (player.bot) return substituteLabel(player) || botLabel(player.level);
  return player.guest ? _("guest") : "";
}

/** @param {Player} player Whether the seat is a person's, even if a bot plays it now. */
export function isPerson(player) {
  return !player.bot || player.resigned || player.away !== null;
}

/** @param {Table} table */
export function isPlaying(table) {
  return table.players.some((player) => player.seat === table.seat && !player.bot);
}

/** @param {Table} table */
export function isAloneWithBots(table) {
  return table.players.every(
    (player) => (player.bot && !player.away) || player.seat === table.seat,
  );
}

/**
 * Whether to show the viewer that it is their turn. In a room, a phone must not in a secret phase.
 * @param {Table} table
 * @param {Game} game
 */
export function showsTurn(table, game) {
  return table.prompts.length > 0 && !(table.room && game.isSecretPhase?.(table));
}

/**
 * Describes an event that any game can have, such as a timeout or a resignation.
 * @param {GameEvent} event
 * @param {Table} table
 * @returns {string | null} The text for a toast, or null for any other event.
 */
export function describeTableEvent(event, table) {
  const name = nameAt(table, event.seat);
  switch (event.type) {
    case "timed_out":
      return event.seat === table.seat
        ? _("Your time ran out, so a move was made for you.")
        : _("%(name)s ran out of time.", { name });
    case "resigned":
      // Show no toast: the results say so, and it would cover them.
      if (table.result?.reason === "resigned") return null;
      return event.seat === table.seat && !table.result
        ? _("You have resigned. A bot plays your seat.")
        : _("%(name)s has resigned.", { name });
    case "seat_moved":
      return _("%(name)s's seat has moved to another phone.", { name });
    case "stood_in":
    case "ejected":
      return _("A bot is standing in for %(name)s.", { name });
    case "returned":
      return _("%(name)s is back.", { name });
    case "clock_live":
      return _("The clock is live from now on.");
    case "clock_slow":
      return _("From now on there is a day for each turn.");
    case "advanced":
      return _("The host moved the game on.");
    case "resumed":
      return _("The game goes on.");
    default:
      return null;
  }
}
