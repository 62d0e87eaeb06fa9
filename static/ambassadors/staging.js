/** What the scene shows in each phase: its light, who stands in it, and the count. All is public. */

import { _, ngettext } from "../site/i18n.js";

/** @import { Trial } from "./history.js" */
/** @import { Removal } from "./narration.js" */

/**
 * @typedef {object} Figure A player who stands beside the headline.
 * @property {number} seat
 * @property {string} [part]
 * @property {boolean} [points]
 * @property {{text: string, gone: boolean}} [stamp]
 */
/**
 * @typedef {object} Tally
 * @property {number} voters
 * @property {number} yes In a ballot, every vote cast.
 * @property {number} no
 * @property {number} [needed] Absent in a ballot.
 */
/** @typedef {{left?: Figure, right?: Figure, tally?: Tally}} Staging */

const DEPORTED = { text: _("Deported"), gone: true };
const CAUGHT = { text: _("Caught"), gone: true };
const STAYS = { text: _("Stays"), gone: false };
const IMMUNE = { text: _("Immune"), gone: false };

/** @type {Record<string, string>} */
const LIGHTS = {
  dusk: "dusk",
  night: "night",
  dawn: "dawn",
  defence: "trial",
  vote: "trial",
  ballot: "trial",
  count: "dusk",
};

/** @param {{phase: string}} view */
export const lightOf = ({ phase }) => LIGHTS[phase] ?? "day";

/**
 * @param {any} view
 * @returns {Staging}
 */
export function stagingOf(view) {
  const { phase, trial, alive } = view;
  if (phase === "dawn") return stageDawn(view);
  if (phase === "ballot") return stageBallot(view);
  if (phase === "count") {
    const { seat, cause } = view.removed.at(-1);
    // The deported player was among the voters.
    if (cause === "vote") return stageTrial(trial, alive.length + 1, true);
    return { right: { seat, stamp: DEPORTED } };
  }
  const tried = trial && ["day", "defence", "vote"].includes(phase);
  return tried ? stageTrial(trial, alive.length, phase === "day") : {};
}

/**
 * @param {Trial} trial
 * @param {number} voters
 * @param {boolean} closed
 * @returns {Staging}
 */
export function stageTrial({ accuser, accused, yes, no }, voters, closed) {
  const needed = Math.floor(voters / 2) + 1;
  const outcome = yes.length >= needed ? DEPORTED : STAYS;
  return {
    left: { seat: accuser, part: _("accuser"), points: !closed },
    right: { seat: accused, part: _("accused"), stamp: closed ? outcome : undefined },
    tally: { voters, yes: yes.length, no: no.length, needed },
  };
}

/**
 * @param {any} view
 * @returns {Staging}
 */
function stageDawn({ target, saved, removed, round }) {
  const caught = removed.find(
    (/** @type {Removal & {round: number}} */ each) =>
      each.round === round && each.cause === "investigator",
  );
  return {
    left: caught && { seat: caught.seat, stamp: CAUGHT },
    right: target === null ? undefined : { seat: target, stamp: saved ? IMMUNE : DEPORTED },
  };
}

/**
 * Stages the two who are most named so far.
 * @param {any} view
 * @returns {Staging}
 */
function stageBallot({ ballots, alive }) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const { target } of ballots) counts.set(target, (counts.get(target) ?? 0) + 1);
  const [right, left] = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([seat, count]) => ({ seat, part: ngettext("%(count)s vote", "%(count)s votes", count) }));
  return { left, right, tally: { voters: alive.length, yes: ballots.length, no: 0 } };
}
