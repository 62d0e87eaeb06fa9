/** Where a table is in its life. */

/** @import { Table } from "./types.js" */

/** @param {Pick<Table, "status">} table */
export const isRunning = ({ status }) => status === "playing" || status === "paused";

/** @param {Pick<Table, "status">} table */
export const hasEnded = ({ status }) => status === "finished" || status === "abandoned";
