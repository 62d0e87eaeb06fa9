/** The Infiltration table: it draws each state, and animates the moves between them. */

import { sleep } from "../site/animation.js";
import { h, redraw } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { isFocusLost, unsentNote } from "../tables/board-helpers.js";
import { watchSize } from "../tables/board-size.js";
import { isPlaying, nameAt, substituteLabel } from "../tables/players.js";
import { announce } from "../tables/toasts.js";
import { enableDragging } from "./drag-and-drop.js";
import { Grid } from "./grid.js";
import { layOut } from "./layout.js";
import { MovePicker } from "./move-picker.js";
import { afterMove, colourOf, contentsAt } from "./position.js";
import { SetupEditor } from "./setup-editor.js";
import { piece } from "./squares.js";
import { ending, goal } from "./text.js";

/** @import { GameEvent, Prompt, SeatClient, Table } from "../tables/types.js" */

const FINAL_PAUSE = 2_200;
const FEW_MOVES = 5;

export class Board {
  #instruction = h("p", { class: "instruction" });
  #asked = "";
  /** @type {{key: string, squares: string[]} | null} */
  #hint = null;
  #posters = [h("div", { class: "inf-poster" }), h("div", { class: "inf-poster" })];

  /**
   * @param {HTMLElement} root
   * @param {SeatClient | null} seat
   * @param {Table} table
   */
  constructor(root, seat, table) {
    this.table = table;
    const near = table.seat ?? table.view.black;
    const colour = colourOf(table.view, near);
    const acting = table.seat === null ? null : seat;
    /** @type {Grid} */
    this.grid = new Grid(colour, acting && ((square) => this.#inputHandler?.tap(square)));
    const changed = () => this.show(this.table);
    this.setupEditor = acting && new SetupEditor(acting, table.id, colour, changed);
    this.movePicker =
      acting && new MovePicker(acting, table, (a, b) => this.grid.slide(a, b), changed);
    if (acting) this.#listen();
    const buttons = [...(this.setupEditor?.buttons ?? []), ...(this.movePicker?.buttons ?? [])];
    this.#posters[near].classList.add("near");
    const foot = h(
      "div",
      { class: "foot" },
      this.#instruction,
      h("div", { class: "actions" }, buttons),
    );
    const parts = [this.#posters[1 - near], this.grid.element, this.#posters[near], foot];
    const element = h("div", { class: `infiltration ${seat ? "" : "unattended"}` }, parts);
    root.append(element);
    watchSize(root, (width, height, rem) => {
      const { layout, side } = layOut(width, height, rem, seat !== null);
      element.dataset.layout = layout;
      element.classList.toggle("wide", layout !== "stacked");
      element.style.setProperty("--side", `${side}px`);
      element.style.setProperty("--spare", `${height - side}px`);
    });
  }

  /** The object that handles taps and drags in this phase. */
  get #inputHandler() {
    return this.table.view.phase === "setup" ? this.setupEditor : this.movePicker;
  }

  #listen() {
    const { grid } = this;
    enableDragging(grid, {
      lift: (square) => this.#inputHandler?.lift(square) ?? false,
      drop: (origin, target) => this.#inputHandler?.drop(origin, target),
    });
    /** @param {Event} event */
    const mark = (event) => {
      event.preventDefault();
      const square = grid.squareOf(event.target);
      if (square) this.movePicker?.mark(square);
    };
    grid.element.addEventListener("contextmenu", mark);
    grid.element.addEventListener("keydown", (event) => /^m$/i.test(event.key) && mark(event));
  }

  /** @param {Table} table */
  show(table) {
    this.table = table;
    this.setupEditor?.update(table);
    this.movePicker?.update(table);
    const sent = this.movePicker?.sent;
    const view = sent ? afterMove(table.view, sent) : table.view;
    const hinted = table.prompts.some(({ key }) => key === this.#hint?.key) && !sent;
    this.grid.show((square) => {
      const standing = contentsAt(view, table.seat, square);
      const handled = this.#inputHandler?.contentsOf(square) ?? {};
      const states = [...(standing.states ?? []), ...(handled.states ?? [])];
      if (hinted && this.#hint?.squares.includes(square)) states.push("suggested");
      return { ...standing, ...handled, states };
    });
    for (const seat of [0, 1]) this.#showPoster(table, seat);
    this.#instruction.textContent = this.#sentence(table);
    this.#instruction.dataset.mood = table.prompts.length > 0 && !sent ? "mine" : "";
    const [prompt] = table.prompts;
    if (prompt) this.#announce(prompt.type === "move" ? prompt.key : "setup");
  }

  /**
   * @param {Prompt} prompt
   * @param {string[]} choice Squares, or a move from one to another.
   */
  suggest({ key }, choice) {
    this.#hint = { key, squares: choice.flatMap((item) => item.split("-")) };
    // Select the hinted spy, so that one tap on its target makes the move.
    this.movePicker?.lift(this.#hint.squares[0]);
    this.show(this.table);
  }

  startQueuedMove() {
    this.movePicker?.startQueuedMove();
    announce(this.#instruction.textContent ?? "");
    this.grid.focus();
    return this.movePicker !== null;
  }

  /** @param {string} question */
  #announce(question) {
    if (question === this.#asked) return;
    this.#asked = question;
    announce(this.#instruction.textContent ?? "");
    if (isFocusLost()) this.grid.focus();
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  async animate(event, table) {
    if (event.type === "game_ended" && event.reason !== "resigned") {
      this.show(table);
      await sleep(FINAL_PAUSE);
    }
    if (event.type !== "moved") return;
    const move = `${event.origin}-${event.target}`;
    const shown = this.movePicker?.sent === move;
    // A page that opens part-way is given earlier moves, which its position already holds.
    if (shown || event.n <= this.table.cursor) return;
    const { view } = this.table;
    this.show({ ...this.table, prompts: [], view: afterMove(view, move) });
    await this.grid.slide(event.origin, event.target);
  }

  /**
   * @param {Table} table
   * @param {number} seat
   */
  #showPoster(table, seat) {
    const { view } = table;
    const [poster, colour] = [this.#posters[seat], colourOf(view, seat)];
    poster.dataset.side = colour;
    poster.classList.toggle(
      "awaited",
      view.phase === "setup" ? !view.ready[seat] : view.turn === seat,
    );
    const name = nameAt(table, seat);
    const left = ngettext("%(count)s move left", "%(count)s moves left", view.moves_left);
    const urgent = view.moves_left <= FEW_MOVES ? "urgent" : "";
    const player = table.players[seat];
    const note = substituteLabel(player) || goal(colour);
    redraw(poster, [name, player.portrait, note, left], () => [
      h("div", { class: "inf-scene" }, piece(`spy-${colour}`)),
      h(
        "div",
        { class: "inf-plate" },
        portrait(player.portrait),
        h("span", { class: "grow" }, h("strong", {}, h("bdi", {}, name)), h("span", {}, note)),
      ),
      colour === "black" && h("span", { class: `moves-left ${urgent}` }, left),
    ]);
  }

  /** @param {Table} table */
  #sentence(table) {
    const { view, seat } = table;
    if (table.result) return ending(table);
    if (table.status === "paused") return _("The game is paused.");
    const own = unsentNote(table, this.movePicker?.moves) ?? this.#inputHandler?.instruction();
    if (own) return own;
    if (view.phase === "move")
      return view.turn === seat ? "" : _("%(name)s to move.", { name: nameAt(table, view.turn) });
    return seat !== null && isPlaying(table)
      ? _("Waiting for %(name)s to set up.", { name: nameAt(table, 1 - seat) })
      : _("Spies and traps are being placed in secret.");
  }
}
