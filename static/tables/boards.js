/** @import { Board, Table } from "./types.js" */

/**
 * For a board whose shape depends on who is playing, which an open table has yet to settle.
 * @param {(table: Table) => Board} build
 * @returns {Board}
 */
export function builtAtStart(build) {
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
    glimpse: (table) => board?.glimpse?.(table),
  };
}
