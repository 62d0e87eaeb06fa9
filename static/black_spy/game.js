/** What the pages need from Black Spy. `Game` in tables/types.js describes each part. */

import { Board } from "./board.js";
import { goal, remark, roundName } from "./text.js";

export { rounds } from "./history.js";
export * as review from "./review.js";
export { describe, ending, progress } from "./text.js";

/** @import { Game, Moves } from "../tables/types.js" */

/** @type {Moves} Does nothing. It is for a large screen, which gets no prompts. */
const NO_MOVES = { answer() {}, answerTo: () => undefined };

/** @type {Game["createBoard"]} */
export const createBoard = (root, seat) => new Board(root, seat?.moves ?? NO_MOVES);

/** @type {Game["scoring"]} */
export const scoring = { goal, roundName, remark, runningScores: (table) => table.view.points };

export const audible = new Set(["card_played"]);
export const recapped = new Set(["trick_taken", "deal_scored"]);

export const spoken = new Set([
  "dealer_drawn",
  "deal_started",
  "play_started",
  "trick_taken",
  "deal_scored",
]);

export { shortName as nameChoice } from "./cards.js";

export const tutorial = () => import("./tutorial.js");
