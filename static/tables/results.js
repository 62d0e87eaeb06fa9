/** The results, shown once the game has ended. */

import { Mistakes } from "../learning/mistakes.js";
import { button, h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Api, randomId } from "./api.js";
import { Debrief } from "./debrief.js";
import { Fairness } from "./fairness.js";
import { isPerson } from "./players.js";
import { RoundList } from "./rounds.js";
import { Standings } from "./standings.js";

/** @import { InitialData, Game, Table } from "./types.js" */

export class Results {
  scorepad = h("section", { class: "paper" });
  #links = h("p");
  #afterwards = h("div", { class: "paper afterwards" });
  #actions = h("div", { class: "actions docked" });

  /**
   * @param {HTMLElement} root
   * @param {Api} api
   * @param {Game} game
   * @param {InitialData} initialData
   */
  constructor(root, api, game, initialData) {
    this.api = api;
    this.game = game;
    this.standings = new Standings(game, true);
    this.debrief = new Debrief(game);
    this.rounds = new RoundList(api, game);
    this.fairness = new Fairness(api, initialData.table);
    this.mistakes = initialData.game.reviews ? new Mistakes(api, game) : null;
    this.#afterwards.append(this.fairness.element, this.#links);
    const details = [this.debrief.element, this.scorepad, this.rounds.element];
    const parts = [
      this.standings.element,
      h("div", { class: "game-details" }, details, this.mistakes?.element),
      this.#afterwards,
    ];
    root.append(h("div", { class: "stack" }, parts), this.#actions);
  }

  /** @param {Table} table */
  show(table) {
    const played = table.cursor > 0;
    this.scorepad.hidden = !(played && this.game.scoring);
    this.#afterwards.hidden = !played;
    this.debrief.show(table);
    this.mistakes?.show(table);
    if (played) void this.fairness.show(table);
    if (played && !this.game.scoring) void this.rounds.show(table);
    this.standings.show(table);
    redraw(this.#links, table.players, () => this.#extraLinks(table));
    redraw(this.#actions, [table.rematch, table.seat, table.hosting], () => {
      const again = played && this.#playAgain(table);
      const exit = exitLink(table);
      exit.classList.toggle("primary", !(again instanceof HTMLButtonElement));
      const replay = { class: "button", href: `/tables/${table.id}/replay` };
      return [again, played && h("a", replay, _("Replay")), exit];
    });
  }

  /** @param {Table} table */
  #extraLinks(table) {
    const asGuest = table.players.some((player) => player.seat === table.seat && player.guest);
    const record = { href: `${this.api.base}/record`, download: `${table.game}-${table.id}.json` };
    const signUp = { href: `/accounts/signup/?next=${location.pathname}` };
    return [
      asGuest && h("a", signUp, _("Sign up to keep your games")),
      h("a", record, _("Download the record")),
    ];
  }

  /** @param {Table} table */
  #playAgain(table) {
    /** @param {string} label */
    const again = (label) =>
      button(label, () => this.#rematch(table), { class: "primary", "data-key": "again" });
    if (table.rematch) return again(_("Join the rematch"));
    if (!table.room) return (table.seat !== null || table.hosting) && again(_("Rematch"));
    if (table.hosting) return again(_("Play again"));
    return h("p", {}, _("%(name)s can start another.", { name: table.host.name }));
  }

  /** @param {Table} table */
  async #rematch(table) {
    /** @type {Table | null} */
    const next = await this.api.attempt("/rematch");
    const alone = table.players.every(
      (player) => isPerson(player) === (player.seat === table.seat),
    );
    if (alone && !table.room && next?.status === "open" && next.players.length === next.seats)
      await new Api(`/tables/${next.id}`, this.api.csrf).attempt("/start", { entropy: randomId() });
    // Someone who is too late for a seat can still watch.
    const id = next?.id ?? table.rematch;
    if (id) location.assign(`/tables/${id}`);
  }
}

/**
 * The link out of a finished table: to its campaign, to another game, or to the lobby.
 * @param {Table} table
 */
function exitLink({ campaign, room, hosting }) {
  if (campaign) return h("a", { class: "button", href: `/campaigns/${campaign}` }, _("Standings"));
  if (room && hosting) return h("a", { class: "button", href: "/pair" }, _("Another game"));
  return h("a", { class: "button", href: "/", "data-key": "lobby" }, _("Lobby"));
}
