/** Looking back at a game: every role and night pick on the tiles, and each round in brief. */

import { _ } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import { removalText } from "./history.js";

/** @import { Review } from "../tables/types.js" */

/** @type {NonNullable<Review["staged"]>} */
export function staged(view, secrets) {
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
