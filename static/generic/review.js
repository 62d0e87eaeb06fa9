/** Looking back at a game that says nothing of how. */

import { plainly } from "./words.js";

/** @import { Review } from "../tables/types.js" */

/** @type {Review["secretsOf"]} */
export const secretsOf = (own) => (Object.keys(own).length > 0 ? [plainly(own)] : []);

/** @type {Review["summary"]} */
export const summary = ({ number: _number, scores: _scores, ...detail }) => [plainly(detail)];
