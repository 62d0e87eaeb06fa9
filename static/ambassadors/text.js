/** The game in sentences: each event as it happens, and the scene as it stands. */

import { _, ngettext } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import * as narration from "./narration.js";
import { ROLES, taskOf } from "./roles.js";

/** @import { GameEvent, Table } from "../tables/types.js" */

/**
 * @type {Record<string, (event: GameEvent, table: Table) => string>}
 * What the narrator says aloud.
 */
const SPOKEN = {
  not_unanimous: () => _("The vote is not unanimous. Those who differ, choose again."),
  moderator_drawn: () => _("Each of you draws a card. The highest moderates."),
  moderator_chosen: ({ seat }, table) =>
    _("%(name)s is the Moderator.", { name: nameAt(table, seat) }),
  moderator_away: () => _("The Moderator has stepped out. The site will carry on for them."),
  roles_dealt: ({ spies }) => narration.welcome(spies),
  dusk: ({ round }, table) => narration.dusk(table, round),
  night: ({ round, awake }, table) => narration.night(table, round, awake),
  dawn: ({ round, target, saved }, table) => narration.dawn(table, round, { target, saved }),
  removed: ({ seat, role, card, cause }, table) =>
    narration.unmasking(table, { seat, role, card, cause }),
  day: ({ round }, table) => narration.day(table, round),
  accused: ({ seat, accused }, table) => narration.accusation(table, seat, accused),
  vote_opened: ({ accused, needed }, table) => narration.callToVote(table, accused, needed),
  verdict: ({ accused, yes, needed }, table) => narration.verdict(table, { accused, yes, needed }),
  ballot_opened: narration.finalBallot,
  ballot_counted: ({ seat, tied }, table) => narration.ballotResult(table, seat, tied.length > 1),
};

export const spoken = new Set(Object.keys(SPOKEN));

/**
 * @param {GameEvent} event
 * @param {Table} table
 * @returns {string | null}
 */
export function describe(event, table) {
  if (spoken.has(event.type)) return SPOKEN[event.type](event, table);
  const names = { name: nameAt(table, event.seat), target: nameAt(table, event.target) };
  switch (event.type) {
    case "voted":
      return event.yes ? _("%(name)s votes yes.", names) : _("%(name)s votes no.", names);
    case "named":
    case "nominated":
      return _("%(name)s names %(target)s.", names);
    case "extended":
      return _("The Moderator allows more time.");
    case "moderator_back":
      return _("The Moderator is back.");
    default:
      // In a room, a screen reader may be overheard. There the role is read only when asked for.
      return table.room ? null : describeSecret(event, table);
  }
}

/**
 * @param {GameEvent} event
 * @param {Table} table
 */
function describeSecret(event, table) {
  switch (event.type) {
    case "role_dealt":
      return `${_("You are %(role)s.", { role: ROLES[event.role].withArticle })} ${taskOf(event.role, table)}`;
    case "spies_met":
      return _("The Spies are %(names)s.", { names: narration.namesOf(table, event.spies) });
    case "picked":
      return _("%(name)s picks %(target)s.", {
        name: nameAt(table, event.seat),
        target: nameAt(table, event.target),
      });
    default:
      return null;
  }
}

/**
 * @param {Table} table
 * @returns {narration.Removal[]}
 */
function removedThisRound({ view }) {
  return view.removed.filter((/** @type {{round: number}} */ { round }) => round === view.round);
}

/** @param {Table} table */
function morningNews(table) {
  const { view } = table;
  const unmasked = removedThisRound(table).map((removal) => narration.unmasking(table, removal));
  return [narration.dawn(table, view.round, view), ...unmasked].join(" ");
}

/** @param {Table} table */
function lastVerdict(table) {
  const { trial, majority } = table.view;
  return narration.verdict(table, { ...trial, yes: trial.yes.length, needed: majority });
}

/** @param {Table} table */
function firstEvening(table) {
  const { moderator, spy_count } = table.view;
  const introduction =
    moderator !== null && moderator !== table.seat
      ? _("%(name)s is the Moderator.", { name: nameAt(table, moderator) })
      : "";
  return `${introduction} ${narration.welcome(spy_count)} ${narration.dusk(table, 1)}`.trim();
}

/** @param {Table} table */
function eveningNews(table) {
  const { view } = table;
  const deported = view.removed.at(-1);
  const how =
    deported.cause === "ballot"
      ? narration.ballotResult(table, deported.seat, view.by_lot)
      : lastVerdict(table);
  return `${how} ${narration.unmasking(table, deported)}`;
}

/**
 * What is happening now. A human Moderator reads `story` aloud.
 * @param {Table} table
 * @returns {{headline: string, story: string}}
 */
export function scene(table) {
  const { view } = table;
  const { round, trial } = view;
  const accused = { name: trial ? nameAt(table, trial.accused) : "" };
  const as = (/** @type {string} */ headline, /** @type {string} */ story) => ({ headline, story });
  switch (view.phase) {
    case "choosing":
      return as(
        _("Who will moderate?"),
        _("One of you gives up playing to run the game. All must agree."),
      );
    case "dusk":
      return as(_("Dusk"), round === 1 ? firstEvening(table) : narration.dusk(table, round));
    case "night":
      return as(_("Night %(round)s", { round }), narration.night(table, round, view.awake));
    case "dawn":
      return as(_("Dawn"), morningNews(table));
    case "day":
      return as(
        _("Day %(round)s", { round }),
        trial ? lastVerdict(table) : narration.day(table, round),
      );
    case "defence":
      return as(
        _("%(name)s is accused", accused),
        narration.accusation(table, trial.accuser, trial.accused),
      );
    case "vote":
      return as(
        _("Deport %(name)s?", accused),
        narration.callToVote(table, trial.accused, view.majority),
      );
    case "ballot":
      return as(_("Final ballot"), narration.finalBallot());
    case "over":
      return as(verdict(table), ending(table));
    default:
      return as(_("The count"), eveningNews(table));
  }
}

/**
 * Tells the room, on a large screen, what to do now, since nobody there has read the rules.
 * @param {Table} table
 */
export function directions({ view, options }) {
  switch (view.phase) {
    case "choosing":
      return _("Everyone taps the same name on their phone.");
    case "dusk":
      return view.round === 1 ? _("Hold the button on your phone to see your role.") : "";
    case "night":
      return options.night === "called"
        ? _("When your role is called, tap a player.")
        : _("Everyone taps a name, so that nobody can tell who really acts.");
    case "day":
      return _("Talk aloud. Each of you may accuse once today: tap a name on your phone.");
    case "defence":
      return _("When the defence is over, everyone votes.");
    case "vote":
      return _("Vote Yes or No on your phone.");
    case "ballot":
      return _("Everyone taps a name on their phone.");
    default:
      return "";
  }
}

/** @param {Table} table */
export const situation = (table) => scene(table).story;

/** @param {Table} table */
export function progress({ view, options }) {
  if (view.round === 0) return _("Choosing a Moderator");
  const caught = view.removed.filter(
    (/** @type {narration.Removal} */ { role }) => role === "spy",
  ).length;
  const facts = { round: view.round, rounds: options.rounds };
  const round = options.rounds
    ? _("Round %(round)s of %(rounds)s", facts)
    : _("Round %(round)s", facts);
  const left = ngettext("%(count)s Spy left", "%(count)s Spies left", view.spy_count - caught);
  // No-break spaces make a phone break the line between the two facts.
  return `${round} · ${left.replaceAll(" ", "\u00a0")}`;
}

/** @param {Table} table */
export function verdict({ result }) {
  if (result?.reason === "round_limit") return _("A draw");
  return result?.reason === "spies_caught" ? _("The Ambassadors win") : _("The Spies win");
}

/** @param {Table} table */
export function ending({ result, seat }) {
  if (result?.reason === "round_limit")
    return _("The last round is over, and Spies are still at large.");
  const how =
    result?.reason === "spies_caught"
      ? _("The last Spy is out.")
      : _("They outnumber everyone else.");
  const rank = seat === null ? null : result?.ranks[seat];
  if (!rank) return how;
  return `${how} ${rank === 1 ? _("You win.") : _("You lose.")}`;
}

/** @param {Table} table */
export function advice({ preview, options }) {
  const facts = { players: preview.players, spies: preview.cast.spy };
  const lopsided = preview.players >= 12 && options.lineup === "classic";
  const sentences = [
    options.moderator !== "auto" && _("One of you will moderate instead of playing."),
    _("Of %(players)s players, %(spies)s will be Spies.", facts),
    lopsided &&
      _(
        "At this size the classic line-up favours them: in random play they win about six games in ten with 12 players, and over nine in ten with 24. The balanced line-up is fairer.",
      ),
    options.rounds &&
      ngettext(
        "It is a draw after %(count)s round.",
        "It is a draw after %(count)s rounds.",
        options.rounds,
      ),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Table} table */
export function chatNote({ view, seat }) {
  if (seat === null || seat === view.moderator) return null;
  if (!view.alive.includes(seat)) return _("Only others who are out can read what you say.");
  return isNight(view) ? _("Nobody talks at night.") : null;
}

/** @param {{phase: string}} view */
export function isNight({ phase }) {
  return phase === "dusk" || phase === "night";
}
