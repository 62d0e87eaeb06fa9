/** Helpers that the games' boards share. */

import { _ } from "../site/i18n.js";

/** @import { Board, Moves, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {Moves | null | undefined} moves
 * @returns {string | null} What to say while one of this seat's moves has not reached the server.
 */
export function unsentNote({ prompts }, moves) {
  const waiting = prompts.some((prompt) => moves?.answerTo(prompt)?.state === "unsent");
  return waiting ? _("Not sent yet. It will go when you are back online.") : null;
}

/** Whether the focus is nowhere, or on a control that has just been hidden. */
export function isFocusLost() {
  const focused = document.activeElement;
  return !focused || focused === document.body || focused.getClientRects().length === 0;
}

/**
 * Brings the focus to what must be chosen. On a touch screen it shows no focus ring, which would
 * look like a selection.
 * @param {HTMLElement | undefined} control
 */
export function focusChoice(control) {
  const byKeyboard = document.querySelector(":focus-visible") !== null;
  const focusVisible = byKeyboard || !matchMedia("(pointer: coarse)").matches ? undefined : false;
  control?.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible }));
}

/**
 * Wraps a board so that it is built on first use. It is for a board whose shape depends on who is
 * playing, which an open table has yet to settle.
 * @param {(table: Table) => Board} build
 * @returns {Board}
 */
export function lazyBoard(build) {
  /** @type {Board | undefined} */
  let board;
  const built = (/** @type {Table} */ table) => {
    if (!board) {
      board = build(table);
      board.show(table);
    }
    return board;
  };
  return {
    show: (table) => built(table).show(table),
    animate: async (event, table) =>
      table.result && !board ? undefined : built(table).animate(event, table),
    suggest: (prompt, choice) => board?.suggest?.(prompt, choice),
    startQueuedMove: () => board?.startQueuedMove?.() ?? false,
    onUpdate: (table) => board?.onUpdate?.(table),
  };
}
