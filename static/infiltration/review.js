/** The `Review` of this game: both sides' traps on the board, and a summary. */

import { ngettext } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";

/** @import { Review } from "../tables/types.js" */

/** @type {NonNullable<Review["replayView"]>} */
export function replayView(view, secrets) {
  if (!secrets) return view;
  return {
    ...view,
    spies: secrets.map(({ spies = view.spies }, seat) => spies[seat]),
    all_traps: secrets.map(({ traps = [] }) => traps),
  };
}

/** @type {NonNullable<Review["summary"]>} */
export const summary = ({ black, moves }, table) => [
  ngettext(
    "%(name)s played Black, and made %(count)s move.",
    "%(name)s played Black, and made %(count)s moves.",
    moves,
    { name: nameAt(table, black) },
  ),
];
