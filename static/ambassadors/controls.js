/** A seat's controls: naming a player, and showing whatever else it is asked. */

import { button, h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { unsentNote } from "../tables/board-helpers.js";
import { nameAt } from "../tables/players.js";
import { announce } from "../tables/toasts.js";
import { defence, endDayActions, idle, moderating, vote } from "./questions.js";

/** @import { Prompt, SeatClient, Table } from "../tables/types.js" */
/** @import { Question } from "./questions.js" */

/** @type {Record<string, string>} */
const NIGHT_TASKS = {
  ambassador: _("Whom do you suspect?"),
  spy: _("Who should go? If the Spies disagree, a lot may decide."),
  diplomat: _("Whom will you protect?"),
  investigator: _("Whom will you investigate?"),
};

/**
 * @type {Record<string, {ask?: string, check: (name: string) => string, verb: string}>}
 * The prompts that a player's name answers. What the night asks depends on the role.
 */
const PLAYER_PROMPTS = {
  nominate: {
    ask: _("Choose a Moderator."),
    check: (name) => _("%(name)s as Moderator?", { name }),
    verb: _("Choose"),
  },
  pick: { check: (name) => _("Pick %(name)s?", { name }), verb: _("Pick") },
  accuse: {
    ask: _("Tap a player to accuse them."),
    check: (name) => _("Accuse %(name)s?", { name }),
    verb: _("Accuse"),
  },
  ballot: {
    ask: _("Who must go? Tap a player."),
    check: (name) => _("Should %(name)s go?", { name }),
    verb: _("Name"),
  },
};

export class Controls {
  element = h("div", { class: "controls" });
  /** @type {number | null} */
  chosen = null;
  /** @type {Table | null} */
  #table = null;
  #phaseKey = "";
  #askedKey = "";
  // Whether a decoy pick was made. In a room, a phone with nothing to pick acts like one that has.
  #pretended = false;

  /**
   * @param {SeatClient} seat
   * @param {() => void} changed
   */
  constructor({ moves, api }, changed) {
    this.moves = moves;
    this.api = api;
    this.changed = changed;
  }

  /** @returns {Prompt | undefined} The prompt, unless it has been answered. */
  get #prompt() {
    const prompt = this.#table?.prompts[0];
    return prompt && !this.moves.answerTo(prompt) ? prompt : undefined;
  }

  /** Whether this phone must look the same whatever its role. */
  get #masked() {
    const table = this.#table;
    return Boolean(
      table?.room &&
        table.status === "playing" &&
        table.view.phase === "night" &&
        table.view.alive.includes(table.seat),
    );
  }

  get #done() {
    const table = this.#table;
    const answered = table?.prompts[0] !== undefined && !this.#prompt;
    // In a called night a pick is forgotten when the next role wakes, as a pretended one is.
    const together = table?.options.night === "together";
    return this.#pretended || answered || (together && !this.#prompt);
  }

  /** @returns {number[] | null} */
  get tappable() {
    if (this.#masked) return this.#done ? null : this.#table?.view.alive;
    const prompt = this.#prompt;
    return prompt && prompt.type in PLAYER_PROMPTS ? prompt.from.map(Number) : null;
  }

  /** @param {number} seat */
  tap(seat) {
    if (!this.tappable?.includes(seat)) return;
    this.chosen = this.chosen === seat ? null : seat;
    this.changed();
  }

  /** @param {string[]} choice */
  suggest([choice]) {
    if (this.chosen !== Number(choice)) this.tap(Number(choice));
  }

  clear() {
    redraw(this.element, null, () => []);
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    const { phase, round, awake, accusers } = table.view;
    const phaseKey = `${phase} ${round} ${awake} ${accusers.length}`;
    if (phaseKey !== this.#phaseKey) [this.chosen, this.#pretended] = [null, false];
    this.#phaseKey = phaseKey;
    const { text, asked = false, actions = [] } = this.#question(table);
    const prompt = this.#prompt;
    if (prompt && prompt.key !== this.#askedKey && !this.#masked && text) announce(text);
    this.#askedKey = prompt?.key ?? this.#askedKey;
    redraw(this.element, [text, asked, actions.map(({ label }) => label), prompt?.key], () => [
      text && h("p", { class: "instruction", "data-mood": asked ? "mine" : "" }, text),
      actions.map(({ label, act, primary, vote }) =>
        button(label, act, { class: primary && "primary", "data-vote": vote }),
      ),
    ]);
  }

  /**
   * @param {Table} table
   * @returns {Question}
   */
  #question(table) {
    const [prompt, unsent] = [this.#prompt, unsentNote(table, this.moves)];
    if (unsent) return { text: unsent };
    if (this.#masked) return this.#maskedQuestion(table);
    if (!prompt) return idle(table, this.api);
    const answer = (/** @type {string} */ choice) => () => this.moves.answer(prompt, [choice]);
    switch (prompt.type) {
      case "moderate":
        return moderating(table, prompt, answer, this.api);
      case "rest":
        return defence(answer);
      case "vote":
        return vote(table, answer);
      default:
        return this.#playerQuestion(table, prompt.type);
    }
  }

  /**
   * @param {Table} table
   * @param {string} type
   * @returns {Question}
   */
  #playerQuestion(table, type) {
    const { ask = NIGHT_TASKS[table.view.role], check, verb } = PLAYER_PROMPTS[type];
    if (this.chosen === null)
      return { text: ask, asked: true, actions: endDayActions(table, this.api) };
    const confirm = { label: verb, act: () => this.#confirm(), primary: true };
    return { text: check(nameAt(table, this.chosen)), asked: true, actions: [confirm] };
  }

  /**
   * @param {Table} table
   * @returns {Question}
   */
  #maskedQuestion(table) {
    if (this.#done) return { text: _("Done. Wait for dawn.") };
    if (this.chosen !== null) return this.#playerQuestion(table, "pick");
    const called = table.options.night === "called";
    const text = called
      ? _("When your role is called, tap a player.")
      : _("Tap a player. Your card says why.");
    return { text, asked: true };
  }

  #confirm() {
    const [prompt, choice] = [this.#prompt, String(this.chosen)];
    this.chosen = null;
    // Silently ask again after a pick that is not allowed: a refusal would show a neighbour two
    // Spies.
    if (!prompt || prompt.from.includes(choice)) {
      this.#pretended = this.#masked && this.#table?.options.night === "called";
      if (prompt) this.moves.answer(prompt, [choice]);
    }
    this.changed();
  }
}
