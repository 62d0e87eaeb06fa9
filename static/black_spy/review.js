/** The `Review` of this game: it shows every hand face up. */

import { chip } from "./cards.js";

/** @import { Review } from "../tables/types.js" */

/** @type {NonNullable<Review["secretsOf"]>} */
export function secretsOf({ hand = [] }) {
  return hand.map((/** @type {string} */ card) => chip(card));
}
