/** What the pages need from this game. `Game` in tables/types.js describes each part. */

import { _ } from "../site/i18n.js";
import { Board } from "./board.js";
import { isNight } from "./text.js";

export { debrief, sides } from "./debrief.js";
export { rounds } from "./history.js";
export * as review from "./review.js";
export {
  advice,
  chatNote,
  describe,
  ending,
  progress,
  situation,
  spoken,
  verdict,
} from "./text.js";

/** @import { Game } from "../tables/types.js" */

/** @type {Game["createBoard"]} */
export const createBoard = (root, seat) => new Board(root, seat);

export const audible = new Set(["removed"]);
export const recapped = new Set(["accused", "ballot_counted"]);

/** @type {Game["isSecretPhase"]} */
export const isSecretPhase = (table) => isNight(table.view);

/** @type {Game["hasOwnNarrator"]} */
export const hasOwnNarrator = (table) =>
  table.status === "playing" && table.view.moderating === "present";

/** @type {Game["nameChoice"]} */
export const nameChoice = (vote) => (vote === "yes" ? _("Vote yes") : _("Vote no"));

export const tutorial = () => import("./tutorial.js");
