/**
 * A seated player's controls: it shows their prompt, and routes a tap on a player to its action.
 */

import { button, h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { focusChoice, unsentNote } from "../tables/board-helpers.js";
import { Marks } from "../tables/marks.js";
import { isAloneWithBots, isPlaying } from "../tables/players.js";
import { announce } from "../tables/toasts.js";
import { AccusationPicker, cardsAgainst } from "./accusation-picker.js";
import { listenForKeys } from "./keyboard-shortcuts.js";
import { Race } from "./race.js";
import { Sheet } from "./sheet.js";
import { entryAt } from "./sheet-entries.js";

/** @import { Prompt, SeatClient, Table } from "../tables/types.js" */
/** @import { Seats } from "./seats.js" */

export class Controls {
  /** @type {number[]} The opponents tapped so far, in order of preference. */
  #route = [];
  #main = h("span", { class: "main-action" });
  #asked = "";

  /**
   * @param {SeatClient} seat
   * @param {Seats} seats
   * @param {Table} table
   * @param {() => void} changed
   */
  constructor({ moves, api }, seats, table, changed) {
    this.moves = moves;
    this.seats = seats;
    this.table = table;
    this.changed = changed;
    this.race = new Race(moves, seats, changed);
    this.marks = new Marks(api, changed);
    this.sheet = new Sheet(this.marks, [...seats.others, table.seat ?? 0], table.room);
    this.accusationPicker = new AccusationPicker(moves, this.marks, () => this.#focusOffer());
    this.skip = button(_("Skip to the end"), () => api.attempt("/skip"), { class: "primary" });
    this.buttons = [this.sheet.button, this.#main, this.skip];
    this.marks.start();
    listenForKeys(
      seats,
      (seat) => this.tap(seat),
      () => this.sheet.uncoverTable(),
    );
  }

  /** @returns {Prompt | undefined} */
  get #open() {
    return this.table.prompts.find((prompt) => !this.moves.answerTo(prompt));
  }

  get #isOut() {
    return this.table.view.out.includes(this.table.seat);
  }

  /** @param {number} seat */
  tap(seat) {
    if (this.table.view.phase === "race") return this.race.tap(seat);
    if (!this.#offered().includes(seat)) return;
    if (this.#open?.type === "accuse") return this.accusationPicker.open(this.table, seat);
    const at = this.#route.indexOf(seat);
    if (at < 0) this.#route.push(seat);
    else this.#route.splice(at, 1);
    this.changed();
  }

  /**
   * @param {Prompt} prompt
   * @param {string[]} choice
   */
  suggest(prompt, choice) {
    const [seat, card] = choice[0].split(":");
    if (prompt.type === "accuse" && card)
      this.accusationPicker.open(this.table, Number(seat), card);
    if (prompt.type === "route" && prompt.choose > 1) this.#route = choice.map(Number);
    this.changed();
  }

  /** @param {Table} table */
  show(table) {
    const starting = table.view.phase === "countdown" && this.table.view.phase !== "countdown";
    this.table = table;
    // A sheet that covers the table would cost its owner the start of the race.
    if (starting) this.sheet.uncoverTable();
    const prompt = this.#open;
    if (prompt?.type !== "route") this.#route = [];
    this.race.update(table);
    this.sheet.show(table);
    this.accusationPicker.show(table);
    this.skip.hidden = !(this.#isOut && isPlaying(table) && isAloneWithBots(table));
    const offered = this.#offered();
    for (const [seat, { element, badge }] of this.seats.plates.entries()) {
      element.classList.toggle("offered", offered.includes(seat));
      element.classList.toggle("armed", this.race.armed === seat);
      badge.textContent = this.#badge(seat);
    }
    redraw(this.#main, prompt?.key, () => [prompt && this.#mainAction(prompt)]);
    if (prompt && prompt.key !== this.#asked && document.activeElement === document.body)
      this.#focusOffer();
    if (prompt?.type === "route" && prompt.key !== this.#asked) announce(this.instruction() ?? "");
    this.#asked = prompt?.key ?? "";
  }

  /** @returns {string | undefined} */
  instruction() {
    if (this.table.status === "paused") return _("The game is paused.");
    if (this.#isOut) return _("Your cover is blown. You can watch the rest.");
    if (!isPlaying(this.table)) return undefined;
    const unsent = unsentNote(this.table, this.moves);
    if (unsent) return unsent;
    if (this.table.view.phase === "countdown")
      return _("Get ready. Draw cards until you have found your own four.");
    if (this.table.view.phase === "race") return this.race.instruction(this.table);
    const [prompt] = this.table.prompts;
    if (prompt && this.moves.answerTo(prompt)) return "";
    if (prompt?.type === "accuse") return _("Your turn. Tap a player to accuse them.");
    if (!prompt) return undefined;
    return prompt.choose > 1
      ? _(
          "Send your agent to search. If you like, first tap rivals in the order it should try them.",
        )
      : _("Send your agent to search.");
  }

  #offered() {
    const prompt = this.#open;
    if (prompt?.type === "route") return prompt.choose > 1 ? prompt.from.map(Number) : [];
    if (prompt?.type !== "accuse") return this.race.offered;
    return this.seats.others.filter((seat) => cardsAgainst(prompt, seat).length > 0);
  }

  /** @param {number} seat */
  #badge(seat) {
    const prompt = this.#open;
    if (prompt?.type !== "accuse") return String(this.#route.indexOf(seat) + 1 || "");
    const ticked = cardsAgainst(prompt, seat).filter(
      (card) => entryAt(this.table, this.marks, seat, card).sign === "yes",
    );
    return ticked.length > 0 ? `✓ ${ticked.length}` : "";
  }

  /** @param {Prompt} prompt */
  #mainAction(prompt) {
    if (prompt.type === "accuse")
      return button(_("End turn"), () => this.moves.answer(prompt, ["stop"]));
    // Whoever was not tapped follows, clockwise.
    const route = () => [...new Set([...this.#route.map(String), ...prompt.from])];
    const send = () => this.moves.answer(prompt, route());
    return prompt.type === "route" && button(_("Give orders"), send, { class: "primary" });
  }

  #focusOffer() {
    focusChoice(this.seats.plates[this.#offered()[0]]?.element);
  }
}
