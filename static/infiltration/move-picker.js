/** Choosing a move from those on offer, for now or for the queue, and marking squares. */

import { button } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { confirmThen } from "../tables/dialogs.js";
import { Marks } from "../tables/marks.js";
import { isTrappable } from "./squares.js";

/** @import { SeatClient, Table } from "../tables/types.js" */
/** @import { Contents } from "./grid.js" */

const SIGNS = ["trap", "safe"];

export class MovePicker {
  /** @type {string | null} */
  #selected = null;
  #marking = false;
  /** @type {string | undefined} The key of the coming prompt, while an answer is being chosen. */
  #queuedPromptKey;
  buttons = [button(_("Mark squares"), () => this.#toggleMarking(), { "aria-pressed": "false" })];

  /**
   * @param {SeatClient} seat
   * @param {Table} table
   * @param {(origin: string, target: string) => void} tapped Told of a move that was not dragged.
   * @param {() => void} changed
   */
  constructor({ moves, api }, table, tapped, changed) {
    this.moves = moves;
    this.api = api;
    this.table = table;
    this.tapped = tapped;
    this.changed = changed;
    this.marks = new Marks(api, changed);
    this.marks.start();
  }

  get #prompt() {
    return this.table.prompts.find((prompt) => prompt.type === "move");
  }

  get #coming() {
    const { coming } = this.table;
    return coming?.key === this.#queuedPromptKey ? coming : undefined;
  }

  startQueuedMove() {
    if (this.#marking) this.#toggleMarking();
    this.#queuedPromptKey = this.table.coming?.key;
    this.changed();
  }

  /** The move that has been sent, while the state that follows it has yet to arrive. */
  get sent() {
    return this.#prompt && this.moves.answerTo(this.#prompt)?.choice[0];
  }

  /** @param {string | null} origin */
  #targetsOf(origin) {
    const moves = this.sent ? [] : ((this.#prompt ?? this.#coming)?.from ?? []);
    return moves.filter((move) => move.startsWith(`${origin}-`)).map((move) => move.slice(3));
  }

  /** @param {Table} table */
  update(table) {
    this.table = table;
    if (this.#targetsOf(this.#selected).length === 0) this.#selected = null;
    this.buttons[0].hidden = table.view.phase !== "move";
  }

  /** @param {string} square */
  lift(square) {
    if (this.#targetsOf(square).length === 0) return false;
    this.#selected = square;
    this.changed();
    return true;
  }

  /**
   * @param {string} origin
   * @param {string | null} target
   */
  drop(origin, target) {
    const prompt = this.#prompt ?? this.#coming;
    this.#selected = target === origin ? origin : null;
    if (!prompt || !target || !this.#targetsOf(origin).includes(target)) return this.changed();
    const choice = [`${origin}-${target}`];
    const send =
      prompt === this.#prompt
        ? () => this.moves.answer(prompt, choice)
        : () => this.#queue(prompt.key, choice);
    if (!this.table.view.traps.includes(target)) return send();
    this.changed();
    const warning = _("Your own trap is on %(square)s. Stepping there loses the game.", {
      square: target,
    });
    confirmThen(_("Your own trap"), warning, _("Step on it"), send);
  }

  /**
   * @param {string} prompt
   * @param {string[]} choice
   */
  async #queue(prompt, choice) {
    if (await this.api.attempt("/queue", { prompt, choice }, "PUT"))
      this.#queuedPromptKey = undefined;
    this.changed();
  }

  /** @param {string} square */
  tap(square) {
    const origin = this.#selected;
    if (square === origin) return this.drop(square, null);
    if (this.lift(square)) return;
    if (!origin) return this.#marking ? this.mark(square) : undefined;
    this.drop(origin, square);
    if (this.sent) this.tapped(origin, square);
  }

  /** @param {string} square */
  mark(square) {
    if (this.#canMark(square)) this.marks.cycle(square, SIGNS);
  }

  /** @param {string} square */
  #canMark(square) {
    const { view } = this.table;
    const settled = [...view.traps, ...view.trodden.flat()];
    return view.phase === "move" && isTrappable(square) && !settled.includes(square);
  }

  /**
   * @param {string} square
   * @returns {Contents}
   */
  contentsOf(square) {
    const states = [
      square === this.#selected ? "selected" : "",
      this.#targetsOf(square).length > 0 ? "movable" : "",
      this.#targetsOf(this.#selected).includes(square) ? "legal" : "",
      this.table.queued?.choice[0].split("-").includes(square) ? "queued" : "",
    ];
    return { states, mark: this.#canMark(square) ? this.marks.at(square) : null };
  }

  instruction() {
    if (this.#marking && !this.#selected)
      return _("Tap a square to mark it: trap, safe, or blank.");
    if (this.#coming) return _("Tap a spy, then a square. It moves when your turn comes.");
    if (!this.#prompt || this.sent) return undefined;
    const { view, seat } = this.table;
    if (seat !== view.black && !view.spies[1 - view.black].some(isTrappable))
      return _("Your move. Stand in Black's way until its moves run out.");
    return this.table.options.variant === "recon"
      ? _("Your move. A number counts the enemy traps that touch its square.")
      : _("Your move. Drag a spy, or tap it.");
  }

  #toggleMarking() {
    this.#marking = !this.#marking;
    this.#selected = null;
    this.buttons[0].setAttribute("aria-pressed", String(this.#marking));
    this.changed();
  }
}
