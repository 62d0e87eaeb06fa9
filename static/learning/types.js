/**
 * What a game's `tutorial.js` exports.
 *
 * @typedef {import("../tables/types.js").Table} Table
 * @typedef {import("../tables/types.js").Prompt} Prompt
 *
 * @typedef {(table: Table) => string | false | null | undefined} Tip Returns the tip's text while
 *   it applies.
 *
 * @typedef {object} Tutorial
 * @property {Record<string, Tip>} tips Each is shown once, in this order.
 * @property {(table: Table) => string} goal Shown between tips.
 * @property {string} farewell Shown when the game ends.
 * @property {(choice: string[], prompt: Prompt, table: Table) => string} instruct Turns a hinted
 *   move into a sentence.
 * @property {(view: any) => string} [moment] Labels when a mistake was made: "Deal 2, trick 5".
 * @property {(item: string) => Node} [picture] Draws a choice in the list of mistakes.
 *
 * @typedef {import("../tables/api-types.js").Hint} Hint
 * @typedef {import("../tables/api-types.js").Mistake} Mistake
 * @typedef {import("../tables/api-types.js").Review} MistakeReview
 */

export {};
