/** Shows everyone's face in a large screen's top bar, once the waiting room has closed. */

import { byId, redraw } from "../site/dom.js";
import { portrait } from "../site/portraits.js";

/** @param {import("../tables/types.js").Table} table */
export function showCast(table) {
  const codes = table.status === "open" ? [] : table.players.map((player) => player.portrait);
  redraw(byId("cast"), codes, () => codes.map(portrait));
}
