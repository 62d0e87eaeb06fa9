/**
 * Helps a player who comes and goes. It shows a recap of missed events, and a strip with their
 * substitute bot, their queued move and the next game that awaits them.
 */

import { button, byId, h, redraw } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { Api, ignoreRefusal } from "./api.js";
import { isAloneWithBots } from "./players.js";
import { choiceText } from "./queued-moves.js";
import { hideRecap, showRecap } from "./recap.js";
import { hasEnded, isRunning } from "./status.js";

/** @import { InitialData, Game, GameEvent, Table } from "./types.js" */

const MAX_RECAP_EVENTS = 40;
// Someone who only glanced at another tab needs no recap.
const LONG_AWAY = 5 * 60_000;

export class SlowPlay {
  /** @type {string[]} The other tables that await this player. */
  #otherTurns = [];
  /** @type {GameEvent[]} */
  #unseen = [];
  #leftAt = Date.now();
  #awaitingServer = false;

  /**
   * @param {InitialData} initialData
   * @param {Api} api
   * @param {Game} game
   * @param {() => void} startQueuedMove Begins the queueing of a move.
   */
  constructor(initialData, api, game, startQueuedMove) {
    this.startQueuedMove = startQueuedMove;
    this.table = initialData.table;
    this.api = api;
    this.game = game;
    this.turns = new Api("/me/turns", initialData.csrf);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#leftAt = Date.now();
      else this.#awaitingServer = true;
    });
    if (document.hidden) [this.#unseen, this.#leftAt] = [initialData.missed, 0];
    else this.#onReturn(initialData.missed);
  }

  /** @param {GameEvent[]} events */
  remember(events) {
    if (document.hidden || this.#awaitingServer)
      this.#unseen = [...this.#unseen, ...events].slice(-MAX_RECAP_EVENTS);
  }

  /**
   * Shows the recap once a tab that was hidden has heard from the server. Until then, a phone that
   * wakes does not know what it has missed.
   * @param {Table} table
   */
  caughtUp(table) {
    if (!this.#awaitingServer || document.hidden) return;
    this.#awaitingServer = false;
    this.table = table;
    this.#onReturn(Date.now() - this.#leftAt > LONG_AWAY ? this.#unseen : []);
  }

  /** @param {Table} table */
  show(table) {
    const moved = this.table.prompts.length > 0 && table.prompts.length === 0;
    this.table = table;
    if (moved) this.#fetchOtherTurns();
    if (moved || hasEnded(table)) hideRecap();
    this.#draw();
  }

  /**
   * Takes the seat back from a bot that stood in for an absence, and shows the recap.
   * @param {GameEvent[]} missed
   */
  #onReturn(missed) {
    this.#unseen = [];
    this.#fetchOtherTurns();
    const wasReplaced = this.#away === "absent";
    if (wasReplaced) this.api.request("POST", "/join", {}).catch(ignoreRefusal);
    showRecap(missed, this.table, this.game, wasReplaced);
  }

  get #away() {
    const own = this.table.players.find((player) => player.seat === this.table.seat);
    return isRunning(this.table) && own && !own.resigned ? own.away : null;
  }

  #fetchOtherTurns() {
    if (!this.table.slow || this.table.seat === null) return;
    this.turns.list("").then((tables) => {
      this.#otherTurns = tables.map(({ id }) => id).filter((id) => id !== this.table.id);
      this.#draw();
    }, ignoreRefusal);
  }

  #draw() {
    const { table, api, game } = this;
    // Offer these only in slow games. With quick turns, the strip would keep shifting the board.
    const slowTurns = table.slow && table.clock !== "untimed" && !isAloneWithBots(table);
    const next = slowTurns && table.prompts.length === 0 ? this.#otherTurns : [];
    const mayQueue = slowTurns && table.coming !== null;
    const strip = byId("own-strip");
    redraw(strip, [this.#away, table.queued, mayQueue && table.coming, next], () => {
      if (this.#away)
        return [
          h("span", { role: "status" }, _("A bot is playing your seat.")),
          button(_("Take it back"), () => api.attempt("/join"), { class: "primary" }),
        ];
      const move = table.queued && choiceText(table, game, table.queued.choice);
      const more = ngettext("Next game", "Next game (%(count)s)", next.length);
      return [
        move && h("span", { role: "status" }, _("Queued: %(move)s", { move })),
        move && button(_("Cancel"), () => api.attempt("/queue", {}, "DELETE")),
        !move && mayQueue && button(_("Queue a move"), this.startQueuedMove),
        next.length > 0 && h("a", { class: "button primary", href: `/tables/${next[0]}` }, more),
      ];
    });
    strip.hidden = strip.childElementCount === 0;
  }
}
