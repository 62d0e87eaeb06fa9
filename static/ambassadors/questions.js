/** The words and buttons under the players, for a seat that is not naming one of them. */

import { _ } from "../site/i18n.js";
import { isAloneWithBots, isPlaying, nameAt } from "../tables/players.js";
import { dealAgain, isGuided } from "./restart-tutorial.js";

/** @import { Api } from "../tables/api.js" */
/** @import { Prompt, Table } from "../tables/types.js" */
/** @typedef {{label: string, act: () => unknown, primary?: boolean, vote?: string}} Action */
/** @typedef {{text: string, asked?: boolean, actions?: Action[]}} Question */
/** @typedef {(choice: string) => () => void} AnswerHandler */

/** @type {Record<string, string>} What a Moderator's first button does in each phase. */
const ADVANCES = {
  dusk: _("Start the night"),
  night: _("End the night"),
  dawn: _("Start the day"),
  day: _("Call the ballot"),
  defence: _("Call the vote"),
  vote: _("Close the vote"),
  ballot: _("Close the ballot"),
  count: _("Next round"),
};

/** @type {Record<string, string>} The same in a called night, by who is awake. */
const NEXT_CALLS = { spy: _("Wake the Investigator"), investigator: _("Wake the Diplomat") };

/** @type {Record<string, string>} */
const WAITING = {
  choosing: _("Waiting for the others."),
  night: _("Wait for dawn."),
  day: _("You have made today's accusation."),
  defence: _("Hear the defence, and have your say."),
  vote: _("Waiting for the other votes."),
  ballot: _("Waiting for the other votes."),
};

/**
 * @param {AnswerHandler} answer
 * @returns {Question}
 */
export function defence(answer) {
  const finish = { label: _("I have finished"), act: answer("done"), primary: true };
  return { text: _("Defend yourself."), asked: true, actions: [finish] };
}

/**
 * @param {Table} table
 * @param {AnswerHandler} answer
 * @returns {Question}
 */
export function vote(table, answer) {
  const { accused } = table.view.trial;
  const own = accused === table.seat;
  return {
    text: own ? _("Deport you?") : _("Deport %(name)s?", { name: nameAt(table, accused) }),
    asked: true,
    actions: [
      { label: _("Yes"), act: answer("yes"), primary: !own, vote: "yes" },
      { label: _("No"), act: answer("no"), primary: own, vote: "no" },
    ],
  };
}

/**
 * @param {Table} table
 * @param {Prompt} prompt
 * @param {AnswerHandler} answer
 * @param {Api} api
 * @returns {Question}
 */
export function moderating({ view, deadline }, prompt, answer, api) {
  if (prompt.from.includes("return")) {
    const takeOver = { label: _("Take over"), act: answer("return"), primary: true };
    return { text: _("The site is moderating for you."), actions: [takeOver] };
  }
  const label = NEXT_CALLS[view.awake] ?? ADVANCES[view.phase];
  /** @type {Action[]} */
  const actions = [{ label, act: answer("advance"), primary: true }];
  if (deadline) actions.push({ label: _("More time"), act: answer("extend") });
  actions.push({ label: _("Pause"), act: () => api.attempt("/pause") });
  return { text: "", actions };
}

/**
 * @param {Table} table
 * @param {Api} api
 * @returns {Question}
 */
export function idle(table, api) {
  const { view, seat } = table;
  if (table.status === "paused") return { text: _("The game is paused.") };
  if (!isPlaying(table) || seat === view.moderator) return { text: _("You are watching.") };
  if (!view.alive.includes(seat)) return out(table, api);
  if (view.phase === "dusk" && view.round === 1) {
    return table.room
      ? { text: _("Shield your phone, and hold the button below."), asked: true }
      : { text: _("Read your card, and wait for the night.") };
  }
  return { text: WAITING[view.phase] ?? "", actions: endDayActions(table, api) };
}

/**
 * @param {Table} table
 * @param {Api} api
 * @returns {Question}
 */
function out(table, api) {
  if (!isAloneWithBots(table)) return { text: _("You are out. Give nothing away.") };
  const skip = { label: _("Skip to the end"), act: () => api.attempt("/skip") };
  if (!isGuided()) return { text: _("You are out."), actions: [{ ...skip, primary: true }] };
  const again = { label: _("Deal again"), act: () => dealAgain(api), primary: true };
  return { text: "", actions: [again, skip] };
}

/**
 * Offers "End the day" to someone who plays only bots, with no clock. Otherwise such a day lasts
 * until everyone has accused.
 * @param {Table} table
 * @param {Api} api
 * @returns {Action[]}
 */
export function endDayActions(table, api) {
  const may = table.hosting && table.clock === "untimed" && isAloneWithBots(table);
  return may && table.view.phase === "day"
    ? [{ label: _("End the day"), act: () => api.attempt("/advance") }]
    : [];
}
