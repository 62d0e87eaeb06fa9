/** Tests of a table's status. */

/** @import { Table } from "./types.js" */

/** @param {Pick<Table, "status">} table */
export const isRunning = ({ status }) => status === "playing" || status === "paused";

/** @param {Pick<Table, "status">} table */
export const hasEnded = ({ status }) => status === "finished" || status === "abandoned";

/**
 * Whether the game's own code failed to give a view. The server then draws a page that says so.
 * @param {Table} table
 */
export function cannotBeDrawn(table) {
  return table.faulty && Object.keys(table.view).length === 0;
}
