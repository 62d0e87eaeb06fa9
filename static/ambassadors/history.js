/** The day log: who accused whom, and how each player voted. It holds nothing secret. */

import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { describeTableEvent, nameAt } from "../tables/players.js";
import { namesOf, verdict } from "./narration.js";
import { ROLES, rolePortrait } from "./roles.js";

/** @import { GameEvent, Table } from "../tables/types.js" */
/** @typedef {{accuser: number, accused: number, yes: number[], no: number[]}} Trial */
/** @typedef {{seat: number, target: number}} Pick */

/**
 * @param {Table} table
 * @param {number} seat
 */
export const faceAt = (table, seat) => portrait(table.players[seat].portrait);

/**
 * A player's portrait, with the role that they turned out to have.
 * @param {Table} table
 * @param {number} seat
 * @param {string} role
 */
export function faceWithRole(table, seat, role) {
  return h("span", { class: "revealed" }, faceAt(table, seat), rolePortrait(role));
}

/**
 * @param {Table} table
 * @param {{seat: number, role: string, cause: string}} removal
 */
export function removalEntry(table, removal) {
  const face = faceWithRole(table, removal.seat, removal.role);
  return h("li", { class: "deed" }, face, h("div", {}, removalText(table, removal)));
}

/**
 * @param {Table} table
 * @param {Trial} trial
 */
export function trialEntry(table, { accuser, accused, yes, no }) {
  const names = { accuser: nameAt(table, accuser), accused: nameAt(table, accused) };
  const votes = [
    _("Yes (%(count)s): %(names)s", { count: yes.length, names: namesOf(table, yes) }),
    _("No (%(count)s): %(names)s", { count: no.length, names: namesOf(table, no) }),
  ];
  return h(
    "li",
    { class: "deed" },
    h("span", { class: "opponents" }, faceAt(table, accuser), faceAt(table, accused)),
    h(
      "div",
      {},
      h("b", {}, _("%(accuser)s accused %(accused)s", names)),
      yes.length + no.length > 0 && votes.map((line) => h("div", {}, line)),
    ),
  );
}

/**
 * Those named, the most named first, each with who named them.
 * @param {Table} table
 * @param {string} title
 * @param {Pick[]} picks
 */
export function namingEntry(table, title, picks) {
  const targets = [...new Set(picks.map(({ target }) => target))];
  const groups = targets.map((target) => ({
    target,
    by: picks.filter((pick) => pick.target === target).map(({ seat }) => seat),
  }));
  groups.sort((a, b) => b.by.length - a.by.length);
  const lines = groups.map(({ target, by }) =>
    h(
      "div",
      { class: "named" },
      faceAt(table, target),
      _("Against %(name)s (%(count)s): %(names)s", {
        name: nameAt(table, target),
        count: by.length,
        names: namesOf(table, by),
      }),
    ),
  );
  return h(
    "li",
    {},
    h("b", {}, title),
    lines.length > 0 ? lines : h("div", {}, _("Nobody was named.")),
  );
}

/**
 * @param {Table} table
 * @param {{seat: number, role: string, cause: string}} removal
 */
export function removalText(table, { seat, role, cause }) {
  const facts = { name: nameAt(table, seat), role: ROLES[role].withArticle };
  if (cause === "investigator") return _("The Investigator caught %(name)s, a Spy.", facts);
  return cause === "spies"
    ? _("%(name)s, %(role)s, was deported by the Spies.", facts)
    : _("%(name)s, %(role)s, was voted out.", facts);
}

/**
 * @param {GameEvent[]} events
 * @param {Table} table
 */
export function rounds(events, table) {
  /** @type {GameEvent[][]} */
  const all = [];
  for (const event of events) {
    if (event.type === "dusk") all.push([]);
    all.at(-1)?.push(event);
  }
  return all.map((round, index) => ({
    title: _("Round %(round)s", { round: index + 1 }),
    draw: () => [
      h(
        "ol",
        { class: "log" },
        round.map((_event, at) => entry(round, at, table)),
      ),
    ],
  }));
}

/**
 * @param {GameEvent[]} round
 * @param {number} at
 * @param {Table} table
 */
function entry(round, at, table) {
  const event = round[at];
  const line = (/** @type {string | null} */ text) => text && h("li", {}, text);
  switch (event.type) {
    case "dusk":
      return line(_("Night fell."));
    case "dawn":
      if (event.target === null) return line(_("The Spies named nobody."));
      return (
        event.saved &&
        line(_("The Spies named %(name)s, who was immune.", { name: nameAt(table, event.target) }))
      );
    case "removed":
      return removalEntry(table, { seat: event.seat, role: event.role, cause: event.cause });
    case "accused": {
      const later = round.slice(at + 1);
      const end = later.findIndex(({ type }) => type === "verdict");
      const votes = (end < 0 ? later : later.slice(0, end)).filter(({ type }) => type === "voted");
      const voting = (/** @type {boolean} */ yes) =>
        votes.filter((vote) => vote.yes === yes).map(({ seat }) => seat);
      return trialEntry(table, {
        accuser: event.seat,
        accused: event.accused,
        yes: voting(true),
        no: voting(false),
      });
    }
    case "verdict":
      return (
        !event.carried &&
        line(verdict(table, { accused: event.accused, yes: event.yes, needed: event.needed }))
      );
    case "ballot_opened": {
      const ballots = round
        .filter(({ type }) => type === "named")
        .map(({ seat, target }) => ({ seat, target }));
      return namingEntry(table, _("Final ballot"), ballots);
    }
    case "ballot_counted":
      return event.tied.length > 1 && line(_("A lot settled the tie."));
    case "resumed":
      return null;
    default:
      return line(describeTableEvent(event, table));
  }
}
