/** The pictures on the rules page. */

import { byId } from "../site/dom.js";
import { Grid } from "./grid.js";
import { contentsAt } from "./position.js";

/** @type {Record<string, import("./position.js").Position>} */
const DIAGRAMS = {
  "diagram-set-up": {
    black: 0,
    spies: [
      ["b2", "c2", "e2", "f1", "g2"],
      ["b7", "d7", "e8", "f7", "g7"],
    ],
    trodden: [[], []],
    traps: ["a3", "g4", "b5", "f6"],
    reports: {},
    last_move: null,
  },
  "diagram-recon": {
    black: 0,
    spies: [
      ["a2", "b2", "d3", "f2", "h2"],
      ["b7", "d7", "e7", "f7", "g7"],
    ],
    trodden: [["d3"], []],
    traps: [],
    reports: { a2: 1, b2: 1, d2: 0, d3: 0, f2: 0, h2: 0 },
    last_move: "d2-d3",
  },
};

for (const [id, position] of Object.entries(DIAGRAMS)) {
  const grid = new Grid("black", null);
  grid.show((square) => contentsAt(position, 0, square));
  byId(id).prepend(grid.element);
}
