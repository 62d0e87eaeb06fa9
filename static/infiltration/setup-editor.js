/** Lets a player arrange their spies and traps, starting from a sensible random layout. */

import { button } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { secondsLeft } from "../tables/countdown.js";
import { FILES, rowOf } from "./squares.js";

/** @import { Moves, Prompt, Table } from "../tables/types.js" */
/** @import { Colour, Contents } from "./grid.js" */

// Black keeps a lane this wide clear of its own traps.
const LANE = 4;
const AUTO_SEND_SECONDS = 2;

/**
 * @param {string[]} items
 * @param {number} count
 */
function sample(items, count) {
  const lots = crypto.getRandomValues(new Uint32Array(items.length));
  const order = items.map((item, place) => ({ item, lot: lots[place] }));
  return order
    .sort((a, b) => a.lot - b.lot)
    .slice(0, count)
    .map(({ item }) => item);
}

export class SetupEditor {
  /** @type {Map<string, string[]>} The squares for each prompt, those placed longest ago first. */
  #draft;
  /** @type {Prompt[]} */
  #prompts = [];
  /** @type {string | null} */
  #lifted = null;
  #arranged = false;
  /** @type {number | undefined} */
  #autoSendTimer;
  buttons = [
    button(_("Shuffle"), () => {
      this.#arranged = true;
      this.#draft.clear();
      this.#lifted = null;
      this.changed();
    }),
    button(_("Ready"), () => this.#send(), { class: "primary" }),
  ];

  /**
   * @param {Moves} moves
   * @param {string} tableId
   * @param {Colour} colour
   * @param {() => void} changed
   */
  constructor(moves, tableId, colour, changed) {
    // The tab keeps the draft, so that a reload does not undo the player's work.
    this.storageKey = `set-up ${tableId} ${colour}`;
    this.#draft = new Map(JSON.parse(sessionStorage.getItem(this.storageKey) ?? "[]"));
    this.#arranged = this.#draft.size > 0;
    this.moves = moves;
    this.colour = colour;
    this.changed = changed;
  }

  get #open() {
    return this.#prompts.filter((prompt) => !this.moves.answerTo(prompt));
  }

  /** @param {Table} table */
  update(table) {
    this.#prompts = table.view.phase === "setup" ? table.prompts : [];
    const [first] = sample(FILES.slice(0, 1 - LANE), 1);
    const lane = this.colour === "black" ? FILES.slice(FILES.indexOf(first)).slice(0, LANE) : [];
    const front = this.colour === "black" ? 2 : 7;
    for (const { key, type, from, choose } of this.#prompts) {
      if (this.#draft.has(key)) continue;
      const sensible = from.filter((square) =>
        type === "spies" ? rowOf(square) === front : !lane.includes(square[0]),
      );
      this.#draft.set(key, sample(sensible, choose));
    }
    if (this.#prompts.length === 0) sessionStorage.removeItem(this.storageKey);
    else sessionStorage.setItem(this.storageKey, JSON.stringify([...this.#draft]));
    for (const control of this.buttons) control.hidden = this.#open.length === 0;
    this.#scheduleAutoSend(table);
  }

  /**
   * Sends the player's layout just before the deadline, when the server would place at random.
   * @param {Table} table
   */
  #scheduleAutoSend(table) {
    clearTimeout(this.#autoSendTimer);
    if (!this.#arranged || this.#open.length === 0) return;
    if (table.status === "paused" || !table.deadline) return;
    const wait = (secondsLeft(table) - AUTO_SEND_SECONDS) * 1000;
    this.#autoSendTimer = setTimeout(() => this.#send(), wait);
  }

  /** @param {string | null} square */
  #promptFor(square) {
    return this.#open.find((prompt) => square && prompt.from.includes(square));
  }

  /** @param {Prompt} prompt */
  #chosen(prompt) {
    return this.#draft.get(prompt.key) ?? [];
  }

  /** @param {string} square */
  lift(square) {
    const prompt = this.#promptFor(square);
    if (!prompt || !this.#chosen(prompt).includes(square)) return false;
    this.#lifted = square;
    this.changed();
    return true;
  }

  /**
   * @param {string} origin
   * @param {string | null} target
   */
  drop(origin, target) {
    const prompt = this.#promptFor(origin);
    if (target && prompt?.from.includes(target) && !this.#chosen(prompt).includes(target)) {
      this.#draft.set(prompt.key, [...this.#chosen(prompt).filter((s) => s !== origin), target]);
      this.#arranged = true;
    }
    this.#lifted = null;
    this.changed();
  }

  /** @param {string} square */
  tap(square) {
    const prompt = this.#promptFor(square);
    if (!prompt || square === this.#lifted) return this.drop(square, null);
    if (this.lift(square)) return;
    const lifted = this.#promptFor(this.#lifted) === prompt && this.#lifted;
    this.drop(lifted || this.#chosen(prompt)[0], square);
  }

  /**
   * @param {string} square
   * @returns {Contents}
   */
  contentsOf(square) {
    const prompt = this.#prompts.find((each) => each.from.includes(square));
    if (!prompt) return {};
    const open = this.#open.includes(prompt);
    if (!this.#chosen(prompt).includes(square))
      return { states: open && this.#promptFor(this.#lifted) === prompt ? ["legal"] : [] };
    const states = [open ? "movable" : "", square === this.#lifted ? "selected" : ""];
    return prompt.type === "spies"
      ? { spy: this.colour, states }
      : { traps: [this.colour], states };
  }

  instruction() {
    if (this.#open.length === 0) return undefined;
    return _("Your secret set-up. Move any spy or trap, then press Ready.");
  }

  #send() {
    this.#lifted = null;
    for (const prompt of this.#open) this.moves.answer(prompt, this.#chosen(prompt));
  }
}
