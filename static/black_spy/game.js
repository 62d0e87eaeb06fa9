/** What a table's page needs from Black Spy. `Game` in tables/types.js describes each part. */

import { Board } from "./board.js";

export { rounds } from "./history.js";
export { describe, ending, goal, progress, roundName } from "./words.js";

/** @import { Game } from "../tables/types.js" */

/** @type {Game["createBoard"]} */
export const createBoard = (root, moves) => new Board(root, moves);

/** @type {Game["runningScores"]} */
export const runningScores = (table) => table.view.points;
