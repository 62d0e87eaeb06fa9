/** The history tab. Older events are fetched only when somebody opens it. */

import { h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { ignoreRefusal } from "./api.js";

/** @import { Api } from "./api.js" */
/** @import { Game, GameEvent, Table } from "./types.js" */

export class HistoryView {
  /** @type {GameEvent[]} Event `n` is at index `n - 1`. There are gaps until they are fetched. */
  #events = [];
  #fetching = false;
  /** @type {{details: HTMLDetailsElement, fill: () => void}[]} */
  #rounds = [];
  #list = h("div", {}, h("p", { class: "hint" }, _("Every play will be listed here.")));
  #replay = h("a", { class: "button replay-link", hidden: true }, _("Step through the game"));

  /**
   * @param {HTMLElement} root
   * @param {Api} api
   * @param {Game} game
   */
  constructor(root, api, game) {
    this.api = api;
    this.game = game;
    root.append(this.#replay, this.#list);
  }

  /** @param {GameEvent[]} events */
  remember(events) {
    for (const event of events) this.#events[event.n - 1] = event;
  }

  /** @param {Table} table */
  show(table) {
    this.#replay.href = `/tables/${table.id}/replay`;
    this.#replay.hidden = table.cursor === 0;
    // During play, open the replay in a new tab, since leaving could cost a player their turn.
    this.#replay.target = table.status === "playing" ? "_blank" : "";
    const known = this.#events.slice(0, table.cursor).filter(Boolean);
    if (known.length === table.cursor) this.#draw(known, table);
    else if (!this.#fetching) void this.#fetch(table);
  }

  /** @param {Table} table */
  async #fetch(table) {
    this.#fetching = true;
    const events = await this.api.list("/events").catch(ignoreRefusal);
    this.#fetching = false;
    if (!events) return;
    this.remember(events);
    this.#draw(events.slice(0, table.cursor), table);
  }

  /**
   * Draws the rounds, newest first. A round is drawn only while it is unfolded.
   * @param {GameEvent[]} events
   * @param {Table} table
   */
  #draw(events, table) {
    const rounds = this.game.rounds(events, table);
    rounds.forEach(({ title, draw }, index) => {
      const latest = index === rounds.length - 1;
      if (!this.#rounds[index]) this.#addRound(title, latest);
      const round = this.#rounds[index];
      const body = /** @type {HTMLElement} */ (round.details.lastElementChild);
      const facts = [latest && events.length, table.result];
      round.fill = () => round.details.open && redraw(body, facts, draw);
      round.fill();
    });
  }

  /**
   * @param {string} title
   * @param {boolean} open
   */
  #addRound(title, open) {
    if (this.#rounds.length === 0) this.#list.replaceChildren();
    const details = h("details", { open }, h("summary", {}, title), h("div"));
    const round = { details, fill() {} };
    details.addEventListener("toggle", () => round.fill());
    this.#rounds.push(round);
    this.#list.prepend(details);
  }
}
