/** Choosing cards: a tap lifts one, and a second tap or the button sends it. */

import { button, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { isFocusLost, unsentNote } from "../tables/board-helpers.js";
import { announce } from "../tables/toasts.js";
import { fullName } from "./cards.js";
import { Hand } from "./hand.js";
import { instruction, liftedHint, waitingFor, whyNot } from "./text.js";

/** @import { Moves, Prompt, Table } from "../tables/types.js" */

export class CardPicker {
  hand = new Hand((card) => this.#tap(card));
  text = h("p", { class: "instruction" });
  confirm = button("", () => this.#send(), { class: "primary", hidden: true });
  /** @type {Table | null} */
  #table = null;
  /** @type {string[]} */
  #lifted = [];
  #askedKey = "";
  #remark = "";

  /** @param {Moves} moves */
  constructor(moves) {
    this.moves = moves;
  }

  /** @returns {Prompt | undefined} */
  get #prompt() {
    return this.#table?.prompts[0];
  }

  /** @param {Table} table */
  show(table) {
    const before = this.#table?.view;
    this.#table = table;
    const prompt = this.#prompt;
    const { view } = table;
    const sameStage = before?.deal === view.deal && before?.phase === view.phase;
    const allowed = prompt?.from ?? view.hand;
    this.#lifted = this.#lifted.filter((card) => sameStage && allowed.includes(card));
    const asked = prompt !== undefined && prompt.key !== this.#askedKey;
    if (asked || !prompt) this.#remark = "";
    this.#draw();
    if (asked) this.#ask(prompt, table);
  }

  /**
   * @param {Prompt} prompt
   * @param {string[]} cards
   */
  lift(prompt, cards) {
    if (prompt.key !== this.#prompt?.key || this.moves.answerTo(prompt)) return;
    this.#lifted = cards;
    this.#remark = "";
    this.#draw();
  }

  /**
   * Removes cards from the hand for an animation, before the state without them is shown.
   * @param {string[]} cards
   * @returns {DOMRect | undefined} Where the first was, if this hand held it.
   */
  release(cards) {
    const table = this.#table;
    if (!table?.view.hand.includes(cards[0])) return undefined;
    const hand = table.view.hand.filter((/** @type {string} */ card) => !cards.includes(card));
    this.#table = { ...table, prompts: [], view: { ...table.view, hand } };
    this.#lifted = [];
    this.say("");
    return cards.map((card) => this.hand.take(card))[0];
  }

  /**
   * Says something in place of the instruction, until the next state is shown.
   * @param {string} text
   */
  say(text) {
    this.text.textContent = text;
    this.text.dataset.mood = "";
    this.confirm.hidden = true;
  }

  /**
   * @param {Prompt} prompt
   * @param {Table} table
   */
  #ask(prompt, table) {
    this.#askedKey = prompt.key;
    announce(instruction(prompt, table));
    if (isFocusLost() || this.hand.element.contains(document.activeElement))
      this.hand.focus(this.#lifted[0] ?? prompt.from[0]);
  }

  /** @param {string} card */
  #tap(card) {
    const [table, prompt] = [this.#table, this.#prompt];
    if (!table || (prompt && this.moves.answerTo(prompt))) return;
    const wasLifted = this.#lifted.includes(card);
    this.#remark = "";
    if (prompt && !prompt.from.includes(card)) {
      this.#lifted = [];
      this.#remark = whyNot(prompt, table);
      announce(this.#remark);
    } else if (wasLifted && prompt?.choose === 1) {
      this.#send();
    } else if (wasLifted) {
      this.#lifted = this.#lifted.filter((other) => other !== card);
    } else {
      this.#lifted = [...this.#lifted, card].slice(-(prompt?.choose ?? 1));
    }
    this.#draw();
  }

  #send() {
    const prompt = this.#prompt;
    if (prompt && this.#lifted.length === prompt.choose) this.moves.answer(prompt, this.#lifted);
    this.#draw();
  }

  #draw() {
    const [table, prompt] = [this.#table, this.#prompt];
    if (!table) return;
    const { view } = table;
    const answer = prompt && this.moves.answerTo(prompt);
    const open = prompt && !answer ? prompt : null;
    const firstTrick = view.tricks.every((/** @type {number} */ taken) => taken === 0);
    this.hand.show({
      cards: view.hand,
      offered: open?.from ?? null,
      lifted: this.#lifted,
      fresh: firstTrick ? view.received : [],
      unsent: answer?.state === "unsent",
    });
    if (open) this.#drawQuestion(open, table);
    else if (answer) this.say(unsentNote(table, this.moves) ?? "");
    else this.say(this.#lifted.length > 0 ? fullName(this.#lifted[0]) : waitingFor(table));
  }

  /**
   * @param {Prompt} prompt
   * @param {Table} table
   */
  #drawQuestion(prompt, table) {
    const single = prompt.choose === 1;
    const ready = this.#lifted.length === prompt.choose;
    const usual = single && ready ? liftedHint(this.#lifted[0]) : instruction(prompt, table);
    this.text.textContent = this.#remark || usual;
    this.text.dataset.mood = this.#remark ? "urgent" : "mine";
    this.confirm.hidden = single && !ready;
    this.confirm.disabled = !ready;
    const chosen = { chosen: this.#lifted.length, count: prompt.choose };
    this.confirm.textContent = single
      ? _("Play")
      : ready
        ? _("Pass")
        : _("%(chosen)s of %(count)s", chosen);
  }
}
