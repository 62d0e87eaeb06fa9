/** Lets a player arrange their spies and traps, starting from a sensible random layout. */

import { button } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { showInfo } from "../tables/toasts.js";
import { SavedDraft } from "./saved-draft.js";
import { FILES, rowOf } from "./squares.js";

/** @import { Prompt, SeatClient, Table } from "../tables/types.js" */
/** @import { Colour, Contents } from "./grid.js" */

// Black keeps a lane this wide clear of its own traps.
const LANE = 4;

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
  /** Each prompt's squares are in the order in which they were placed. */
  #draft;
  /** @type {Prompt[]} */
  #prompts = [];
  /** @type {string | null} */
  #lifted = null;
  buttons = [
    button(_("Shuffle"), () => {
      this.#layOut(this.#open);
      this.#lifted = null;
      this.changed();
    }),
    button(_("Ready"), () => this.#send(), { class: "primary" }),
  ];

  /**
   * @param {SeatClient} seat
   * @param {string} tableId
   * @param {Colour} colour
   * @param {() => void} changed
   */
  constructor({ moves, api }, tableId, colour, changed) {
    this.#draft = new SavedDraft(api, `draft ${tableId} ${colour}`, changed);
    this.moves = moves;
    this.colour = colour;
    this.changed = changed;
  }

  get #open() {
    return this.#prompts.filter((prompt) => !this.moves.answerTo(prompt));
  }

  /** @param {Table} table */
  update(table) {
    if (table.view.phase === "move" && this.#open.length > 0)
      showInfo(_("Your set-up was played as it stood."));
    this.#prompts = table.view.phase === "setup" ? table.prompts : [];
    for (const control of this.buttons) control.hidden = this.#open.length === 0;
    if (this.#open.length === 0) return;
    this.#draft.load(table);
    this.#layOut(this.#open.filter((prompt) => this.#chosen(prompt).length === 0));
    this.#draft.save(table);
  }

  /**
   * Answers these prompts at random, but sensibly.
   * @param {Prompt[]} prompts
   */
  #layOut(prompts) {
    const [first] = sample(FILES.slice(0, 1 - LANE), 1);
    const lane = this.colour === "black" ? FILES.slice(FILES.indexOf(first)).slice(0, LANE) : [];
    const front = this.colour === "black" ? 2 : 7;
    for (const { key, type, from, choose } of prompts) {
      const sensible = from.filter((square) =>
        type === "spies" ? rowOf(square) === front : !lane.includes(square[0]),
      );
      this.#draft.edit({ [key]: sample(sensible, choose) });
    }
  }

  /** @param {string | null} square */
  #promptFor(square) {
    return this.#open.find((prompt) => square && prompt.from.includes(square));
  }

  /** @param {Prompt} prompt */
  #chosen(prompt) {
    return this.#draft.layout[prompt.key] ?? [];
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
      const others = this.#chosen(prompt).filter((square) => square !== origin);
      this.#draft.edit({ [prompt.key]: [...others, target] });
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
    if (this.#draft.failing) return _("Not sent yet. It will go when you are back online.");
    return _("Your secret set-up. Move any spy or trap, then press Ready.");
  }

  #send() {
    this.#lifted = null;
    for (const prompt of this.#open) this.moves.answer(prompt, this.#chosen(prompt));
  }
}
