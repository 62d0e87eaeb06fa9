/** One player's taps in a race. Each shows at once, without waiting for the server. */

import { _ } from "../site/i18n.js";

/** @import { Moves, Table } from "../tables/types.js" */
/** @import { Scene, Seats } from "./seats.js" */

export class Race {
  /** @type {Table | null} */
  #table = null;
  /** @type {number | null} The pile of a draw that was tapped before it could be sent. */
  armed = null;
  #mayDrawAt = 0;
  /** @type {number | undefined} */
  #drawTimer;
  /** @type {string | null} A movement that has been shown, and that the server has yet to tell. */
  #predicted = null;

  /**
   * @param {Moves} moves
   * @param {Seats} seats
   * @param {() => void} changed
   */
  constructor(moves, seats, changed) {
    this.moves = moves;
    this.seats = seats;
    this.changed = changed;
  }

  get #prompt() {
    return this.#table?.view.phase === "race" ? this.#table.prompts[0] : undefined;
  }

  get #answer() {
    return this.#prompt && this.moves.answerTo(this.#prompt);
  }

  /** @param {Table} table */
  update(table) {
    this.#table = table;
    if (!this.#answer) this.#predicted = null;
    if (!this.#prompt) this.armed = null;
    // Defer the draw: answering redraws the board, and this is called from a redraw.
    else if (this.armed !== null) queueMicrotask(() => this.#drawIfReady());
  }

  /** The piles that a tap would act on. */
  get offered() {
    return this.#answer ? [] : (this.#prompt?.from.map(Number) ?? []);
  }

  /** @param {number} seat */
  tap(seat) {
    const [table, prompt, answer] = [this.#table, this.#prompt, this.#answer];
    if (!table || table.seat === null || !prompt) return;
    if (prompt.type === "pass" && !answer) {
      if (!this.offered.includes(seat)) return;
      this.#predicted = "passed";
      this.seats.passed(table.seat, seat, table.view.holding);
      this.moves.answer(prompt, [String(seat)]);
    } else if (prompt.type === "pass" ? answer?.choice[0] !== String(seat) : !answer) {
      // The second half of a double tap on a pile must not draw the card straight back.
      this.armed = seat;
      this.#drawIfReady();
      this.changed();
    }
  }

  #drawIfReady() {
    const [table, prompt, pile] = [this.#table, this.#prompt, this.armed];
    if (!table || table.seat === null || pile === null || !prompt || this.#answer) return;
    const wait = this.#mayDrawAt - performance.now();
    const possible = prompt.type === "draw" && this.offered.includes(pile);
    clearTimeout(this.#drawTimer);
    if (possible && wait > 0) {
      this.#drawTimer = setTimeout(() => this.#drawIfReady(), wait);
      return;
    }
    this.armed = null;
    if (!possible) return this.changed();
    this.#mayDrawAt = performance.now() + table.options.pace * 1000;
    this.#predicted = "drew";
    this.seats.drew(table.seat, pile);
    this.moves.answer(prompt, [String(pile)]);
  }

  /**
   * Whether this movement was already animated when it was tapped.
   * @param {string} type The type of an event about this seat.
   */
  hasShown(type) {
    return this.#predicted === type;
  }

  /**
   * The table as it will be once the move on its way has arrived.
   * @param {Table} table
   * @returns {Scene}
   */
  scene({ view, seat }) {
    if (!this.#answer) return view;
    const drawing = this.#prompt?.type === "draw";
    const piles = [...view.piles];
    const pile = Number(this.#answer.choice[0]);
    piles[pile] = Math.max(0, piles[pile] + (drawing ? -1 : 1));
    const others = view.looking.filter((/** @type {number} */ other) => other !== seat);
    return { ...view, piles, holding: null, looking: drawing ? [...others, seat] : others };
  }

  /** @param {Table} table */
  instruction({ view, seat }) {
    if (seat === null) return undefined;
    if (view.missing[seat] === 0) return _("You have all your cards. Watch who keeps what.");
    if (this.#prompt?.type === "pass" && !this.#answer)
      return _("Not yours. Tap a player to put it on their pile.");
    if (!this.#prompt) return _("Every card is in somebody's hand.");
    return view.piles[seat] > 0
      ? _("Tap your pile to draw.")
      : _("Your pile is empty. Tap a player to draw from theirs.");
  }
}
