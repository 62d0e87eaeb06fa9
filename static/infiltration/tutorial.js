/** What the coach says in Infiltration, where the learner is Black. See learning/types.js. */

import { _, listOf } from "../site/i18n.js";

/** @import { Table, Tutorial } from "../learning/types.js" */

/** @param {Table} table */
const isSettingUp = (table) => table.view.phase === "setup" && table.prompts.length > 0;

/** @param {Table} table */
const isMoving = (table) => table.view.phase === "move";

/** @param {Table} table The square of the learner's foremost spy. */
function runner({ view }) {
  /** @type {string[]} */
  const spies = view.spies[view.black];
  return spies.reduce((best, spy) => (spy[1] > best[1] ? spy : best));
}

/** @type {Tutorial["tips"]} */
export const tips = {
  goal: (table) =>
    isSettingUp(table) &&
    _(
      "You are Black. Get one spy to row 8 to win. Rows 3 to 6 hide traps: step on one and you lose.",
    ),
  setup: (table) =>
    isSettingUp(table) &&
    _(
      "Your spies and traps are laid out. Your own traps catch you too, so leave a path. Then Ready.",
    ),
  move: (table) =>
    isMoving(table) &&
    table.view.trodden[table.view.black].length <= table.view.spies[table.view.black].length &&
    _(
      "Tap a spy, then a square beside it. Its number counts the enemy traps around it, so start from a 0.",
    ),
  defenders: (table) =>
    isMoving(table) &&
    runner(table)[1] > "2" &&
    _("White's spies cannot take yours, only stand in the way. If one steps on a trap, you win."),
  warned: (table) =>
    isMoving(table) &&
    runner(table)[1] > "2" &&
    table.view.reports[runner(table)] > 0 &&
    _(
      "The %(count)s on %(square)s warns of traps beside it. Bring up another spy, and compare numbers.",
      {
        count: table.view.reports[runner(table)],
        square: runner(table),
      },
    ),
  trodden: (table) =>
    isMoving(table) &&
    table.view.trodden[1 - table.view.black].some((/** @type {string} */ at) => at[1] < "7") &&
    _("White has stepped into the trapped rows. Any square that a spy has stood on is safe."),
  through: (table) =>
    isMoving(table) &&
    runner(table)[1] >= "6" &&
    _("Rows 7 and 8 have no traps. Now slip past the White spies."),
  hurry: (table) =>
    isMoving(table) &&
    table.view.moves_left <= 8 &&
    _("Watch your moves: if they run out, White wins. It may be time to take a risk."),
};

export const goal = () => _("Reach row 8 without stepping on a trap.");

export const farewell = _(
  "Now all the traps are shown: compare them with your numbers. A rematch lets you defend as White.",
);

/** @type {Tutorial["instruct"]} */
export function instruct(choice, prompt) {
  const squares = listOf([...choice].sort());
  if (prompt.type === "spies") return _("Put your spies on %(squares)s.", { squares });
  if (prompt.type === "trap") return _("Set traps on %(squares)s.", { squares });
  const [origin, target] = choice[0].split("-");
  return _("Move %(origin)s to %(target)s.", { origin, target });
}
