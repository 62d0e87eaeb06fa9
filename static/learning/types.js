/**
 * What a game's `tutorial.js` exports.
 *
 * @typedef {import("../tables/types.js").Table} Table
 * @typedef {import("../tables/types.js").Prompt} Prompt
 *
 * @typedef {(table: Table) => string | false | null | undefined} Tip Words, for as long as they apply.
 *
 * @typedef {object} Tutorial
 * @property {Record<string, Tip>} tips Each is given once. Of several that apply, the first leads.
 * @property {(table: Table) => string} goal Shown between tips.
 * @property {string} farewell
 * @property {(choice: string[], prompt: Prompt, table: Table) => string} instruct Words a hint.
 * @property {(view: any) => string} [moment] For a review: when a choice was made.
 * @property {(item: string) => Node} [picture] For a review: something that could be chosen.
 *
 * @typedef {{prompt: string, choice: string[], reason: string}} Hint
 * @typedef {{move: number, view: any, chosen: string, better: string, cost: number}} Mistake
 * @typedef {{choices: number, judged: number, mistakes: Mistake[]}} Verdict
 */

export {};
