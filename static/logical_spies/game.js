/** What the pages need from Logical Spies. `Game` in tables/types.js describes each part. */

import { lazyBoard } from "../tables/board-helpers.js";
import { SUSPENSE } from "./accusation-animation.js";
import { Board } from "./board.js";

export { debrief } from "./debrief.js";
export { rounds } from "./history.js";
export * as review from "./review.js";
export { describe, ending, progress } from "./text.js";

/** @type {import("../tables/types.js").Game["createBoard"]} */
export const createBoard = (root, seat) => lazyBoard((table) => new Board(root, seat, table));

export const audible = new Set(["passed", "kept", "accused"]);
export const recapped = new Set(["accused"]);

export const spoken = new Set([
  "round_started",
  "race_started",
  "server_searched",
  "turn_started",
  "accused",
  "went_out",
]);

/** @type {import("../tables/types.js").Game["nameChoice"]} */
export const nameChoice = (seat, table) => table.players[Number(seat)]?.name ?? seat;

/** @type {import("../tables/types.js").Game["suspense"]} */
export const suspense = (event) => (event.type === "accused" ? SUSPENSE : 0);

export const tutorial = () => import("./tutorial.js");
