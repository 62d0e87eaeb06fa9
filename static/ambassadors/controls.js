/** What a seat is asked, and the buttons that answer it. */

import { button, h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { narrate } from "../tables/notices.js";
import { isAloneWithBots, isPlaying, nameAt } from "../tables/players.js";

/** @import { Prompt, Seat, Table } from "../tables/types.js" */
/** @typedef {{text: string, asked?: boolean, buttons?: [string, () => unknown][]}} Question */

/** @type {Record<string, string>} */
const NIGHT_TASKS = {
  ambassador: _("Whom do you suspect?"),
  spy: _("Who should be deported?"),
  diplomat: _("Whom will you protect?"),
  investigator: _("Whom will you investigate?"),
};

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

export class Controls {
  element = h("div", { class: "controls" });
  /** @type {number | null} */
  chosen = null;
  /** @type {Table | null} */
  #table = null;
  #moment = "";
  #askedKey = "";
  // In a room, a phone with nothing to pick goes through the same motions as one that has.
  #pretended = false;
  #remark = "";

  /**
   * @param {Seat} seat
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
    const namesSeats = prompt && ["pick", "accuse", "ballot", "nominate"].includes(prompt.type);
    return namesSeats ? prompt.from.map(Number) : null;
  }

  /** @param {number} seat */
  tap(seat) {
    if (!this.tappable?.includes(seat)) return;
    this.chosen = this.chosen === seat ? null : seat;
    this.#remark = "";
    this.changed();
  }

  clear() {
    redraw(this.element, null, () => []);
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    const { phase, round, awake, accusers } = table.view;
    const moment = `${phase} ${round} ${awake} ${accusers.length}`;
    if (moment !== this.#moment) [this.chosen, this.#pretended, this.#remark] = [null, false, ""];
    this.#moment = moment;
    const { text, asked = false, buttons = [] } = this.#question(table);
    const prompt = this.#prompt;
    if (prompt && prompt.key !== this.#askedKey && !this.#masked && text) narrate(text);
    this.#askedKey = prompt?.key ?? this.#askedKey;
    redraw(this.element, [text, asked, buttons.map(([label]) => label), prompt?.key], () => [
      text && h("p", { class: "instruction", "data-mood": asked ? "mine" : "" }, text),
      buttons.map(([label, act], index) =>
        button(label, act, { class: index === 0 ? "primary" : "" }),
      ),
    ]);
  }

  /**
   * @param {Table} table
   * @returns {Question}
   */
  #question(table) {
    const [prompt, standing] = [this.#prompt, table.prompts[0]];
    if (standing && this.moves.answerTo(standing)?.state === "unsent") {
      return { text: _("Not sent yet. It will go when you are back online.") };
    }
    if (this.#masked) return this.#maskedQuestion(table);
    if (!prompt) return this.#idle(table);
    const answer = (/** @type {string} */ choice) => () => this.moves.answer(prompt, [choice]);
    switch (prompt.type) {
      case "moderate":
        return this.#console(table, prompt, answer);
      case "rest":
        return {
          text: _("Defend yourself."),
          asked: true,
          buttons: [[_("I have finished"), answer("done")]],
        };
      case "vote":
        return {
          text: _("Deport %(name)s?", { name: nameAt(table, table.view.trial.accused) }),
          asked: true,
          buttons: [
            [_("Yes"), answer("yes")],
            [_("No"), answer("no")],
          ],
        };
      default:
        return this.#naming(table, prompt);
    }
  }

  /**
   * @param {Table} table
   * @param {Prompt} prompt
   * @returns {Question}
   */
  #naming(table, prompt) {
    /** @type {Record<string, [string, string]>} */
    const wording = {
      nominate: [_("Choose a Moderator."), _("Choose")],
      pick: [NIGHT_TASKS[table.view.role], _("Pick")],
      accuse: [_("Tap a player to accuse them, once a day."), _("Accuse")],
      ballot: [_("Who must go? Tap a player."), _("Name")],
    };
    const [question, verb] = wording[prompt.type];
    if (this.chosen === null) return { text: question, asked: true, buttons: this.#hurry(table) };
    return {
      text: nameAt(table, this.chosen),
      asked: true,
      buttons: [[verb, () => this.#confirm()]],
    };
  }

  /**
   * @param {Table} table
   * @returns {Question}
   */
  #maskedQuestion(table) {
    if (this.#done) return { text: _("Done. Wait for dawn.") };
    if (this.chosen !== null) {
      return {
        text: nameAt(table, this.chosen),
        asked: true,
        buttons: [[_("Pick"), () => this.#confirm()]],
      };
    }
    const called = table.options.night === "called";
    const text = called
      ? _("When your role is called, tap a player.")
      : _("Tap a player. Your card says why.");
    return { text: this.#remark || text, asked: true };
  }

  #confirm() {
    const [prompt, choice] = [this.#prompt, String(this.chosen)];
    this.chosen = null;
    if (prompt && !prompt.from.includes(choice)) {
      this.#remark = _("Not that player. Tap another.");
    } else {
      this.#pretended = this.#masked && this.#table?.options.night === "called";
      if (prompt) this.moves.answer(prompt, [choice]);
    }
    this.changed();
  }

  /**
   * @param {Table} table
   * @param {Prompt} prompt
   * @param {(choice: string) => () => void} answer
   * @returns {Question}
   */
  #console(table, prompt, answer) {
    if (prompt.from.includes("return")) {
      return {
        text: _("The site is moderating for you."),
        buttons: [[_("Take over"), answer("return")]],
      };
    }
    const { phase, awake } = table.view;
    /** @type {[string, () => unknown][]} */
    const buttons = [[NEXT_CALLS[awake] ?? ADVANCES[phase], answer("advance")]];
    if (table.deadline) buttons.push([_("More time"), answer("extend")]);
    buttons.push([_("Pause"), () => this.api.attempt("/pause")]);
    return { text: "", buttons };
  }

  /**
   * @param {Table} table
   * @returns {Question}
   */
  #idle(table) {
    const { view, seat } = table;
    if (table.status === "paused") return { text: _("The game is paused.") };
    if (!isPlaying(table) || seat === view.moderator) return { text: _("You are watching.") };
    if (!view.alive.includes(seat)) {
      if (!isAloneWithBots(table)) return { text: _("You are out. Give nothing away.") };
      return {
        text: _("You are out."),
        buttons: [[_("Skip to the end"), () => this.api.attempt("/skip")]],
      };
    }
    /** @type {Record<string, string>} */
    const waiting = {
      choosing: _("Waiting for the others."),
      night: _("Wait for dawn."),
      day: _("You have made today's accusation."),
      defence: _("Hear the defence, and have your say."),
      vote: _("Waiting for the other votes."),
      ballot: _("Waiting for the other votes."),
    };
    return { text: waiting[view.phase] ?? "", buttons: this.#hurry(table) };
  }

  /**
   * With no clock, a day lasts until everyone has accused. Alone with bots, one need not.
   * @param {Table} table
   * @returns {[string, () => unknown][]}
   */
  #hurry(table) {
    const may = table.hosting && table.clock === "untimed" && isAloneWithBots(table);
    return may && table.view.phase === "day"
      ? [[_("End the day"), () => this.api.attempt("/advance")]]
      : [];
  }
}
