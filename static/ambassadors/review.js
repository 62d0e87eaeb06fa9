/**
 * The `Review` of this game: every role and night pick on the tiles, and a summary of each round.
 */

import { _ } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import { removalText } from "./history.js";

/** @import { Review } from "../tables/types.js" */

/** @type {NonNullable<Review["replayView"]>} */
export function replayView(view, secrets) {
  if (!secrets) return view;
  const known = secrets.flatMap(({ role, card }, seat) => (card ? [{ seat, role, card }] : []));
  const picks = secrets.flatMap(({ picks = [] }, seat) =>
    picks.filter((/** @type {{seat: number}} */ pick) => pick.seat === seat),
  );
  return { ...view, known, picks };
}

/** @type {NonNullable<Review["summary"]>} */
export function summary({ target, saved, removed }, table) {
  const name = nameAt(table, target);
  const lines = [
    ...(saved ? [_("The Spies named %(name)s, who was immune.", { name })] : []),
    ...removed.map((/** @type {any} */ removal) => removalText(table, removal)),
  ];
  return lines.length > 0 ? lines : [_("Nobody was deported.")];
}
