/** Infiltration in sentences. */

import { _, listOf, ngettext } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";

/** @import { GameEvent, Table } from "../tables/types.js" */

/** @param {import("./grid.js").Colour} colour */
export function goal(colour) {
  return colour === "black" ? _("Black: reach row 8") : _("White: defend row 8");
}

/**
 * @param {GameEvent} event
 * @param {Table} table
 */
export function describe(event, table) {
  const name = nameAt(table, event.seat);
  switch (event.type) {
    case "colours_chosen": {
      const names = { black: nameAt(table, event.black), white: nameAt(table, 1 - event.black) };
      return _("%(black)s is Black, and must reach row 8. %(white)s defends it.", names);
    }
    case "ready":
      return _("%(name)s is ready.", { name });
    case "spies_shown": {
      const { black } = table.view;
      const spies = { black: listOf(event.spies[black]), white: listOf(event.spies[1 - black]) };
      return _("Black's spies are on %(black)s. White's are on %(white)s.", spies);
    }
    case "moved":
      return _("%(name)s: %(origin)s to %(target)s.", {
        name,
        origin: event.origin,
        target: event.target,
      });
    case "reported":
      // Not read out in a room, where a screen reader would tell the enemy.
      if (table.room) return null;
      return ngettext(
        "%(count)s enemy trap touches %(square)s.",
        "%(count)s enemy traps touch %(square)s.",
        event.traps,
        { square: event.square },
      );
    case "game_ended":
      return event.reason === "resigned" ? null : ending(table);
    default:
      return null;
  }
}

/** @param {Table} table */
export function progress({ view, options }) {
  const variant = options.variant === "recon" ? _("Recon") : _("As printed");
  return view.phase === "setup" ? _("%(variant)s · Setting up", { variant }) : variant;
}

/** @param {Table} table */
export function ending(table) {
  const { view, result } = table;
  const loser = result?.ranks.indexOf(2) ?? 0;
  const square = view.last_move?.slice(3) ?? "";
  const values = { winner: nameAt(table, 1 - loser), loser: nameAt(table, loser), square };
  switch (result?.reason) {
    case "infiltrated":
      if (table.seat === 1 - loser)
        return _("Your spy has entered the headquarters, at %(square)s.", values);
      return _("%(winner)s's spy has entered the headquarters, at %(square)s.", values);
    case "captured":
      return capture(view.all_traps[1 - loser].includes(square), table.seat === loser, values);
    case "blocked":
      return _("%(loser)s had no move to make.", values);
    default:
      return _("%(winner)s held the headquarters until Black ran out of moves.", values);
  }
}

/**
 * @param {boolean} byEnemy
 * @param {boolean} viewerLost
 * @param {{winner: string, loser: string, square: string}} values
 */
function capture(byEnemy, viewerLost, values) {
  if (viewerLost) {
    return byEnemy
      ? _("Your spy was caught in %(winner)s's trap on %(square)s.", values)
      : _("Your spy was caught in your own trap on %(square)s.", values);
  }
  return byEnemy
    ? _("%(loser)s's spy was caught in the enemy's trap on %(square)s.", values)
    : _("%(loser)s's spy was caught in their own trap on %(square)s.", values);
}
