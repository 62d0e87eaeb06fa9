/** Decides when a table's page plays a sound. */

import { playSound } from "../site/audio.js";
import { secondsLeft, URGENT_SECONDS } from "./countdown.js";

/** @import { Renderer } from "./playback.js" */
/** @import { Game, Table } from "./types.js" */

/**
 * Whether sounds are off, as on a room's phones and in secret phases. A sound could tell the
 * neighbours who is awaited.
 * @param {Table} table
 * @param {Game} game
 */
function isSilent(table, game) {
  return table.room || (table.status === "playing" && Boolean(game.isSecretPhase?.(table)));
}

/**
 * @param {Renderer} renderer
 * @param {Game} game
 * @returns {Renderer} A wrapper that plays sounds as it draws.
 */
export function withSounds(renderer, game) {
  /** @type {Table | null} */
  let before = null;
  /** @type {number | undefined} */
  let warning;
  return {
    tell(event, table) {
      clearTimeout(warning);
      renderer.tell(event, table);
    },
    animate(event, table) {
      if (game.audible?.has(event.type) && !isSilent(table, game)) playSound("move");
      return renderer.animate(event, table);
    },
    show(table) {
      renderer.show(table);
      clearTimeout(warning);
      const [wasOver, wasAwaited] = [before?.result, before?.prompts.length];
      before = table;
      if (isSilent(table, game)) return;
      if (table.result && !wasOver) playSound("end");
      if (table.prompts.length === 0) return;
      if (!wasAwaited) playSound("turn");
      const untilUrgent = secondsLeft(table) - URGENT_SECONDS;
      if (untilUrgent > 0) warning = setTimeout(() => playSound("hurry"), untilUrgent * 1000);
    },
  };
}
