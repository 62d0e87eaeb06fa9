/** The default `Review`: it lists secrets and round summaries as raw values. */

import { formatValue } from "./format.js";

/** @import { Review } from "../tables/types.js" */

/** @type {Review["secretsOf"]} */
export const secretsOf = (own) => (Object.keys(own).length > 0 ? [formatValue(own)] : []);

/** @type {Review["summary"]} */
export const summary = ({ number: _number, scores: _scores, ...detail }) => [formatValue(detail)];
