/** For someone who comes and goes: what they missed, their seat, their plan, and their next game. */

import { button, byId, h, redraw } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { Api, ignoreRefusal } from "./api.js";
import { openDialog } from "./dialogs.js";
import { namesOf } from "./planning.js";
import { isAloneWithBots, tableNews } from "./players.js";
import { isRunning } from "./status.js";

/** @import { Boot, Game, GameEvent, Table } from "./types.js" */

const MOST_RECAPPED = 40;
// Someone who only glanced at another tab needs no recap.
const LONG_AWAY = 5 * 60_000;

export class Returning {
  /** @type {string[]} The other tables that await this player. */
  #elsewhere = [];
  /** @type {GameEvent[]} */
  #unseen = [];
  #leftAt = Date.now();
  #waking = false;

  /**
   * @param {Boot} boot
   * @param {Api} api
   * @param {Game} game
   * @param {() => void} plan Begins the queueing of a move.
   */
  constructor(boot, api, game, plan) {
    this.plan = plan;
    this.table = boot.table;
    this.api = api;
    this.game = game;
    this.turns = new Api("/me/turns", boot.csrf);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#leftAt = Date.now();
      else this.#waking = true;
    });
    if (document.hidden) [this.#unseen, this.#leftAt] = [boot.missed, 0];
    else this.#arrive(boot.missed);
  }

  /** @param {GameEvent[]} events */
  remember(events) {
    if (document.hidden || this.#waking)
      this.#unseen = [...this.#unseen, ...events].slice(-MOST_RECAPPED);
  }

  /**
   * A phone that wakes has to reconnect before it knows what it has missed.
   * @param {Table} table
   */
  caughtUp(table) {
    if (!this.#waking || document.hidden) return;
    this.#waking = false;
    this.table = table;
    this.#arrive(Date.now() - this.#leftAt > LONG_AWAY ? this.#unseen : []);
  }

  /** @param {Table} table */
  show(table) {
    const moved = this.table.prompts.length > 0 && table.prompts.length === 0;
    this.table = table;
    if (moved) this.#lookElsewhere();
    this.#draw();
  }

  /** @param {GameEvent[]} missed */
  #arrive(missed) {
    this.#unseen = [];
    this.#lookElsewhere();
    if (this.#away === "absent") this.api.request("POST", "/join", {}).catch(ignoreRefusal);
    const { table } = this;
    const told = missed.map((event) => tableNews(event, table) ?? this.game.describe(event, table));
    const lines = told.filter(Boolean).map((sentence) => h("li", {}, sentence));
    // In a room, others can see this screen.
    if (lines.length === 0 || table.room || document.querySelector("dialog[open]")) return;
    const list = h("ol", { class: "recap", tabindex: "0", "aria-label": _("History") }, lines);
    openDialog(_("Since you were last here"), () => [list], _("To the table"));
    list.scrollTop = list.scrollHeight;
  }

  get #away() {
    const own = this.table.players.find((player) => player.seat === this.table.seat);
    return isRunning(this.table) && own && !own.resigned ? own.away : null;
  }

  #lookElsewhere() {
    if (!this.table.slow || this.table.seat === null) return;
    this.turns.list("").then((tables) => {
      this.#elsewhere = tables.map(({ id }) => id).filter((id) => id !== this.table.id);
      this.#draw();
    }, ignoreRefusal);
  }

  #draw() {
    const { table, api, game } = this;
    // Where turns come quickly, a strip that came and went with each would shake the board.
    const leisurely = table.slow && table.clock !== "untimed" && !isAloneWithBots(table);
    const next = leisurely && table.prompts.length === 0 ? this.#elsewhere : [];
    const mayPlan = leisurely && table.coming !== null;
    const strip = byId("own-strip");
    redraw(strip, [this.#away, table.queued, mayPlan && table.coming, next], () => {
      if (this.#away)
        return [
          h("span", { role: "status" }, _("A bot is playing your seat.")),
          button(_("Take it back"), () => api.attempt("/join"), { class: "primary" }),
        ];
      const move = table.queued && namesOf(table, game, table.queued.choice);
      const more = ngettext("Next game", "Next game (%(count)s)", next.length);
      return [
        move && h("span", { role: "status" }, _("Queued: %(move)s", { move })),
        move && button(_("Cancel"), () => api.attempt("/queue", {}, "DELETE")),
        !move && mayPlan && button(_("Queue a move"), this.plan),
        next.length > 0 && h("a", { class: "button primary", href: `/tables/${next[0]}` }, more),
      ];
    });
    strip.hidden = strip.childElementCount === 0;
  }
}
