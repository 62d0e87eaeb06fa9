/** When a table's page makes a sound. */

import { sound } from "../site/synth.js";
import { secondsLeft, URGENT_SECONDS } from "./countdown.js";

/** @import { Screen } from "./playback.js" */
/** @import { Game, Table } from "./types.js" */

/**
 * A sound could tell the neighbours who is awaited, so a room's phones and secret phases have none.
 * @param {Table} table
 * @param {Game} game
 */
function isSilent(table, game) {
  return table.room || (table.status === "playing" && Boolean(game.isSecretPhase?.(table)));
}

/**
 * @param {Screen} screen
 * @param {Game} game
 * @returns {Screen} The same screen, heard as well as seen.
 */
export function withSounds(screen, game) {
  /** @type {Table | null} */
  let before = null;
  /** @type {number | undefined} */
  let warning;
  return {
    tell(event, table) {
      clearTimeout(warning);
      screen.tell(event, table);
    },
    animate(event, table) {
      if (game.audible?.has(event.type) && !isSilent(table, game)) sound("move");
      return screen.animate(event, table);
    },
    show(table) {
      screen.show(table);
      clearTimeout(warning);
      const [wasOver, wasAwaited] = [before?.result, before?.prompts.length];
      before = table;
      if (isSilent(table, game)) return;
      if (table.result && !wasOver) sound("end");
      if (table.prompts.length === 0) return;
      if (!wasAwaited) sound("turn");
      const calm = secondsLeft(table) - URGENT_SECONDS;
      if (calm > 0) warning = setTimeout(() => sound("hurry"), calm * 1000);
    },
  };
}
