/** The Logical Spies table: it draws each state, and animates the events between them. */

import { sleep } from "../site/animation.js";
import { button, h, redraw } from "../site/dom.js";
import { _, listOf } from "../site/i18n.js";
import { secondsLeft } from "../tables/countdown.js";
import { nameAt, substituteLabel } from "../tables/players.js";
import { animateAccusation } from "./accusation-animation.js";
import { Controls } from "./controls.js";
import { SearchReplay } from "./search-replay.js";
import { Seats } from "./seats.js";
import { accused, castOf } from "./text.js";

/** @import { GameEvent, Prompt, SeatClient, Table } from "../tables/types.js" */
/** @import { Turn } from "./text.js" */

const COLLECTION_PAUSE = 1_100;
const CATCHING_UP = 0.3;

export class Board {
  #instruction = h("p", { class: "instruction ticket" });
  #log = h("ol", { class: "ls-log" });
  #count = h("p", { class: "ls-count", hidden: true });
  #watch = button(_("Replay"), () => this.#openReplay());
  #hide = button("", () => this.#setCardsHidden(!this.element.classList.contains("discreet")));
  /** @type {SearchReplay | null} */
  #replay = null;
  #replayedRound = 0;
  /** @type {string | null} */
  #lastSeen = null;

  /**
   * @param {HTMLElement} root
   * @param {SeatClient | null} seat
   * @param {Table} table
   */
  constructor(root, seat, table) {
    this.table = this.newest = table;
    this.unattended = seat === null;
    const acting = table.seat === null ? null : seat;
    /** @type {Seats} */
    this.seats = new Seats(table.players, table.seat, acting && ((s) => this.controls?.tap(s)));
    this.controls = acting && new Controls(acting, this.seats, table, () => this.show(this.table));
    this.seats.centre.append(this.#log, this.#instruction);
    const { controls } = this;
    const buttons = [
      controls && table.room && this.#hide,
      this.#watch,
      ...(controls?.buttons ?? []),
    ];
    this.seats.eye.append(this.#count);
    if (controls) this.seats.element.append(controls.accusationPicker.element);
    this.element = h(
      "div",
      { class: "logical-spies" },
      this.seats.element,
      controls?.sheet.element,
      seat && h("div", { class: "ls-bar" }, buttons),
    );
    root.append(this.element);
    this.#setCardsHidden(table.room);
    // Stop the timer once the board leaves the page, since a replay discards it at every jump.
    const ticking = setInterval(
      () => (root.isConnected ? this.#tick() : clearInterval(ticking)),
      100,
    );
  }

  /** @param {Table} table */
  onUpdate(table) {
    this.newest = table;
    if (["countdown", "race"].includes(table.view.phase)) this.#replay?.close();
    this.#replay?.alert(
      table.prompts.length > 0 ? _("Watch, then press Done: the game is waiting for you.") : "",
    );
  }

  /** @param {Table} table */
  show(table) {
    this.table = table;
    const { view } = table;
    this.controls?.show(table);
    this.seats.people = table.players;
    this.seats.absent = table.players.filter(substituteLabel).map(({ seat }) => seat);
    this.seats.show(this.controls?.race.scene(table) ?? view, view.phase !== "accuse");
    this.#instruction.textContent = this.controls?.instruction() ?? waitingFor(table);
    this.#instruction.dataset.mood =
      table.prompts.length > 0 && view.phase !== "race" ? "mine" : "";
    redraw(this.#log, view.turns, () => latestAccusations(table));
    this.seats.spotlight(view.accuser);
    this.#hide.hidden = view.out.includes(table.seat);
    this.#watch.hidden = !view.replay;
    if (view.replay && this.#replayedRound !== view.round && !isDoneWithRound(table))
      this.#openReplay();
  }

  /**
   * @param {Prompt} prompt
   * @param {string[]} choice
   */
  suggest(prompt, choice) {
    this.controls?.suggest(prompt, choice);
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  async animate(event, table) {
    // On a large screen, close the search for an accusation, since nobody can press Done there.
    if (this.unattended && event.type === "accused") this.#replay?.close();
    if (event.by_server || this.newest.bot_speed === "skipping") return;
    if (event.type === "accused") {
      // Wait until the search's replay is closed, which the accusation would spoil.
      await this.#replay?.closed;
      const racing = ["countdown", "race"].includes(this.newest.view.phase);
      await animateAccusation(this.seats.tabletop, event, table.players, racing ? CATCHING_UP : 1);
    } else if (event.type === "collected") {
      this.seats.collected(event.seat, event.piles);
      await sleep(COLLECTION_PAUSE);
    } else {
      this.#move(event, event.seat === table.seat);
    }
  }

  /**
   * @param {GameEvent} event
   * @param {boolean} own
   */
  #move(event, own) {
    if (own && this.controls?.race.hasShown(event.type)) return;
    if (event.type === "saw") this.#lastSeen = event.card;
    if (event.type === "drew") this.seats.drew(event.seat, event.pile);
    if (event.type === "passed") this.seats.passed(event.seat, event.to);
    if (event.type === "kept") this.seats.kept(event.seat, own ? this.#lastSeen : null);
  }

  #openReplay() {
    this.#replay?.close();
    const replay = new SearchReplay(this.table, this.unattended);
    [this.#replay, this.#replayedRound] = [replay, replay.round];
    this.element.append(replay.element);
    this.element.classList.add("replaying");
    if (!document.activeElement?.matches("input")) replay.element.focus();
    this.onUpdate(this.newest);
    void replay.closed.then(() => {
      if (this.#replay !== replay) return;
      this.#replay = null;
      this.element.classList.remove("replaying");
    });
  }

  /** @param {boolean} discreet */
  #setCardsHidden(discreet) {
    this.#hide.textContent = discreet ? _("Show cards") : _("Hide cards");
    this.element.classList.toggle("discreet", discreet);
  }

  #tick() {
    const left = this.newest.view.phase === "countdown" ? Math.ceil(secondsLeft(this.newest)) : 0;
    this.#count.hidden = left === 0;
    if (left > 0) this.#count.textContent = String(left);
  }
}

/**
 * Whether the viewer is out or has had their turn, and so need not sit through the search.
 * @param {Table} table
 */
function isDoneWithRound({ view, seat }) {
  if (view.out.includes(seat)) return true;
  /** @type {Turn[]} */
  const turns = view.turns;
  return turns.some(
    (turn) =>
      (turn.seat === seat || seat === null) &&
      (turn.accusations.length > 0 || turn.seat !== view.accuser),
  );
}

/** @param {Table} table */
function waitingFor(table) {
  const { view } = table;
  if (view.phase === "over") return "";
  if (view.phase === "countdown") return _("Get ready to search.");
  if (view.phase === "race") return _("Everyone hunts for their own cards. Watch who keeps what.");
  if (view.phase === "accuse")
    return _("%(name)s may accuse.", { name: nameAt(table, view.accuser) });
  const names = listOf(view.unrouted.map((/** @type {number} */ seat) => nameAt(table, seat)));
  return _("Waiting for orders from %(names)s.", { names });
}

/**
 * The latest accusations, newest first, so that those which do not fit are the oldest.
 * @param {Table} table
 */
function latestAccusations(table) {
  /** @type {Turn[]} */
  const turns = table.view.turns;
  const lines = turns.flatMap(({ seat, accusations }) =>
    accusations.map((made) => h("li", {}, accused(castOf(table), seat, made))),
  );
  return lines.reverse().slice(0, 4);
}
