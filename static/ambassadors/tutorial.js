/** What the coach says in this game. `Tutorial` in learning/types.js describes each part. */

import { _ } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";

/** @import { Table, Tutorial } from "../learning/types.js" */

/** @type {Record<string, string>} */
const NIGHT_WORK = {
  ambassador: _(
    "You are an Ambassador. Pick a suspect: it does nothing, but hides who really acts.",
  ),
  spy: _(
    "You are a Spy. Pick someone to deport tonight. Agree with your partner, or a lot decides.",
  ),
  diplomat: _(
    "You are the Diplomat. Whoever you pick is safe from the Spies tonight, even yourself.",
  ),
  investigator: _("You are the Investigator. If you pick a Spy, they are removed at dawn."),
};

/**
 * @param {Table} table
 * @param {string} type
 */
const isAsked = (table, type) => table.prompts[0]?.type === type;

/** @param {Table} table Those removed in this round, while the learner is still in. */
function removals({ view, seat }) {
  /** @type {{seat: number, role: string, cause: string, round: number}[]} */
  const removed = view.alive.includes(seat) ? view.removed : [];
  return removed.filter(({ round }) => round === view.round);
}

/** @type {Tutorial["tips"]} */
export const tips = {
  goal: ({ view }) =>
    view.round === 1 &&
    view.phase === "dusk" &&
    (view.role === "spy"
      ? _("Two of the seven are Spies, and you are one. Stay hidden until you outnumber the rest.")
      : _("Two of the seven are secretly Spies. Deport both before they outnumber your side.")),
  helpers: ({ view }) =>
    view.round === 1 &&
    view.phase === "dusk" &&
    _("Each night the Diplomat shields one player, and the Investigator may unmask a Spy."),
  pick: (table) => isAsked(table, "pick") && NIGHT_WORK[table.view.role],
  out: ({ view, seat }) =>
    !view.alive.includes(seat) &&
    _("You are out, but you still win if your side does. Watch the votes, or deal again."),
  dawn: (table) => {
    const victim = removals(table).find(({ cause }) => cause === "spies");
    return (
      victim &&
      table.view.phase === "dawn" &&
      _("The Spies deported %(name)s in the night. Whoever leaves has their role shown.", {
        name: nameAt(table, victim.seat),
      })
    );
  },
  saved: ({ view }) =>
    view.saved &&
    view.phase === "dawn" &&
    _(
      "The Diplomat saved the Spies' target. Spies never pick their own, so that player is no Spy.",
    ),
  accuse: (table) =>
    isAsked(table, "accuse") &&
    _("By day, one player is deported. You may accuse someone once a day, or wait and listen."),
  rest: (table) =>
    isAsked(table, "rest") &&
    _(
      "You are accused! Among people you would talk your way out. Finish when ready, then vote No.",
    ),
  vote: (table) =>
    isAsked(table, "vote") &&
    _("More than half must vote Yes to deport. Votes are open, so note who shields whom."),
  ballot: (table) =>
    isAsked(table, "ballot") &&
    _("No accusation has carried, so everyone names one player. The most-named goes."),
  caught: (table) => {
    const spy = table.view.removed.find(
      (/** @type {{role: string}} */ each) => each.role === "spy",
    );
    return (
      spy &&
      table.prompts.length > 0 &&
      table.view.role !== "spy" &&
      _("%(name)s was a Spy. One is left: suspect anyone who voted to keep them.", {
        name: nameAt(table, spy.seat),
      })
    );
  },
};

/** @type {Tutorial["goal"]} */
export const goal = ({ view }) =>
  view.role === "spy"
    ? _("Stay hidden, and thin out the rest.")
    : _("Find the Spies, and deport them.");

export const farewell = _(
  "Below is what really happened each night. This game is at its best with friends, talking in one room.",
);

/** @type {Tutorial["instruct"]} */
export function instruct([choice], prompt, table) {
  if (prompt.type === "rest") return _("Finish your defence.");
  if (prompt.type === "vote") return choice === "yes" ? _("Vote Yes.") : _("Vote No.");
  if (Number(choice) === table.seat) return _("Pick yourself.");
  const name = nameAt(table, Number(choice));
  return prompt.type === "accuse" ? _("Accuse %(name)s.", { name }) : _("Pick %(name)s.", { name });
}
