/** After the game: every role, and each night and day as it really was. */

import { h } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import {
  faceAt,
  faceWithRole,
  namingEntry,
  removalEntry,
  removalText,
  trialEntry,
} from "./history.js";
import { namesOf } from "./narration.js";
import { ROLES, rolePortrait } from "./roles.js";

/** @import { Chapter, Table } from "../tables/types.js" */
/** @import { Pick, Trial } from "./history.js" */
/** @import { Removal } from "./narration.js" */

/**
 * @typedef {object} Round
 * @property {Pick[]} picks
 * @property {number | null} target
 * @property {boolean} saved
 * @property {Trial[]} trials
 * @property {Pick[]} ballots
 * @property {Removal[]} removed
 */

const ORDER = ["spy", "investigator", "diplomat", "ambassador"];

/**
 * @param {Table} table
 * @returns {{seat: number, role: string}[]}
 */
const rolesOf = (table) => table.view.debrief.roles;

/** @param {Table} table */
export function sides(table) {
  const roles = [...rolesOf(table)].sort((a, b) => ORDER.indexOf(a.role) - ORDER.indexOf(b.role));
  const { moderator } = table.view;
  if (moderator !== null) roles.push({ seat: moderator, role: "moderator" });
  const isOut = (/** @type {number} */ seat) =>
    seat !== moderator && !table.view.alive.includes(seat);
  return roles.map(({ seat, role }) => {
    const fate = table.players[seat].resigned ? _("resigned") : isOut(seat) && _("out");
    const label = [ROLES[role].name, fate].filter(Boolean).join(" · ");
    return { seat, label, picture: faceWithRole(table, seat, role) };
  });
}

/**
 * @param {Table} table
 * @returns {Chapter[]}
 */
export function debrief(table) {
  /** @type {Round[]} */
  const rounds = table.view.debrief.rounds;
  return rounds.flatMap((round, index) => {
    const deported = round.removed.find(({ cause }) => cause === "vote" || cause === "ballot");
    const night = nightChapter(table, round, index + 1);
    return deported ? [night, dayChapter(table, round, index + 1, deported)] : [night];
  });
}

/**
 * @param {Pick[]} picks
 * @param {number} chosen
 */
function isTied(picks, chosen) {
  const count = (/** @type {number} */ seat) =>
    picks.filter(({ target }) => target === seat).length;
  return picks.some(({ target }) => target !== chosen && count(target) === count(chosen));
}

/**
 * @param {Table} table
 * @param {Round} round
 * @param {number} number
 * @returns {Chapter}
 */
function nightChapter(table, round, number) {
  const roleAt = (/** @type {number} */ seat) =>
    rolesOf(table).find((each) => each.seat === seat)?.role;
  const by = (/** @type {string} */ role) =>
    round.picks.filter(({ seat }) => roleAt(seat) === role);
  const names = (/** @type {Pick} */ { seat, target }) => ({
    name: nameAt(table, seat),
    target: nameAt(table, target),
  });

  const target = { target: round.target === null ? "" : nameAt(table, round.target) };
  const plot =
    round.target === null
      ? _("The Spies named nobody.")
      : isTied(by("spy"), round.target)
        ? _("The Spies disagreed, and the lot fell on %(target)s.", target)
        : _("The Spies went for %(target)s.", target);
  const shielded = by("diplomat").map((pick) => {
    if (pick.seat === pick.target) {
      return round.saved
        ? _("%(name)s, the Diplomat, kept the immunity, and needed it!", names(pick))
        : _("%(name)s, the Diplomat, kept the immunity.", names(pick));
    }
    return round.saved
      ? _("%(name)s, the Diplomat, rescued %(target)s!", names(pick))
      : _("%(name)s, the Diplomat, was guarding %(target)s.", names(pick));
  });
  const checked = by("investigator").map((pick) =>
    roleAt(pick.target) === "spy"
      ? _("%(name)s, the Investigator, caught %(target)s!", names(pick))
      : _("%(name)s, the Investigator, checked %(target)s and found nothing.", names(pick)),
  );
  const suspicions = by("ambassador");
  const sharp = suspicions.filter((pick) => roleAt(pick.target) === "spy").map(({ seat }) => seat);

  /**
   * @param {string} role
   * @param {...(string | Node | false)} contents
   */
  const deed = (role, ...contents) =>
    h("li", { class: "deed" }, rolePortrait(role), h("div", {}, contents));
  const title = _("Night %(round)s", { round: number });
  const list = (/** @type {Pick[]} */ picks) =>
    h(
      "div",
      { class: "hint pairs" },
      picks.map((pick) =>
        h(
          "span",
          {},
          faceAt(table, pick.seat),
          `${names(pick).name} → `,
          faceAt(table, pick.target),
          names(pick).target,
        ),
      ),
    );
  return {
    title,
    story: [`${title}.`, plot, ...shielded, ...checked].join(" "),
    draw: () => [
      h(
        "ol",
        { class: "log" },
        deed("spy", plot, list(by("spy"))),
        shielded.map((text) => deed("diplomat", text, list(by("diplomat")))),
        checked.map((text) => deed("investigator", text, list(by("investigator")))),
        suspicions.length > 0 &&
          deed(
            "ambassador",
            sharp.length === 0
              ? _("No Ambassador suspected a real Spy.")
              : ngettext(
                  "%(names)s was right to suspect a Spy.",
                  "%(names)s were each right to suspect a Spy.",
                  sharp.length,
                  { names: namesOf(table, sharp) },
                ),
            list(suspicions),
          ),
      ),
    ],
  };
}

/**
 * @param {Table} table
 * @param {Round} round
 * @param {number} number
 * @param {Removal} deported
 * @returns {Chapter}
 */
function dayChapter(table, round, number, deported) {
  const title = _("Day %(round)s", { round: number });
  const outcome = removalText(table, deported);
  return {
    title,
    story: `${title}. ${outcome}`,
    draw: () => [
      h(
        "ol",
        { class: "log" },
        removalEntry(table, deported),
        round.trials.map((trial) => trialEntry(table, trial)),
        deported.cause === "ballot" && namingEntry(table, _("Final ballot"), round.ballots),
      ),
    ],
  };
}
