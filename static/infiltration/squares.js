/** The squares' names, and the pictures that stand on them. */

import { sprite } from "../site/sprites.js";

const ART = new URL("./pieces.svg", import.meta.url).pathname;

export const FILES = [..."abcdefgh"];
export const ROWS = [1, 2, 3, 4, 5, 6, 7, 8];

/** @param {string} square */
export const rowOf = (square) => Number(square[1]);

/** @param {string} square */
export const isTrappable = (square) => rowOf(square) >= 3 && rowOf(square) <= 6;

/** @param {string} symbol */
export const piece = (symbol, className = "") =>
  sprite(`${ART}#${symbol}`, `${symbol} ${className}`);

/** @param {import("./grid.js").Colour} owner */
export const trap = (owner, className = "") => piece(`trap-${owner}`, `trap ${className}`);
