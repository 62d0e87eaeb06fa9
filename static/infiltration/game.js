/** What the pages need from Infiltration. `Game` in tables/types.js describes each part. */

import { lazyBoard } from "../tables/board-helpers.js";
import { Board } from "./board.js";

export { debrief, rounds } from "./history.js";
export * as review from "./review.js";
export { describe, ending, progress } from "./text.js";

/** @type {import("../tables/types.js").Game["createBoard"]} */
export const createBoard = (root, seat) => lazyBoard((table) => new Board(root, seat, table));

export const audible = new Set(["moved"]);

export const spoken = new Set(["colours_chosen", "ready", "moved", "game_ended"]);

/** @type {import("../tables/types.js").Game["nameChoice"]} */
export const nameChoice = (move) => move.replace("-", " → ");

export const tutorial = () => import("./tutorial.js");
