/** The screen after the last move. */

import { button, h, redraw } from "../site/dom.js";
import { _, number } from "../site/i18n.js";
import { kindOf, verdict } from "./players.js";

/** @import { Api } from "./api.js" */
/** @import { Game, Player, Result, Table } from "./types.js" */

export class Results {
  scorepad = h("section", { class: "paper" });
  #standings = h("section", { class: "paper standings" });
  #actions = h("div", { class: "actions docked" });

  /**
   * @param {HTMLElement} root
   * @param {Api} api
   * @param {Game} game
   */
  constructor(root, api, game) {
    this.api = api;
    this.game = game;
    root.append(h("div", { class: "stack" }, this.#standings, this.scorepad), this.#actions);
  }

  /** @param {Table} table */
  show(table) {
    const { result } = table;
    this.scorepad.hidden = !result;
    redraw(this.#standings, [result, table.players], () =>
      result
        ? this.#ranking(table, result)
        : [h("h2", {}, _("This table is closed")), h("p", {}, _("Everyone has left it."))],
    );
    const mayOffer = result && (table.seat !== null || table.hosting);
    redraw(this.#actions, [table.rematch, table.seat], () => [
      table.rematch
        ? button(_("Join the rematch"), () => this.#rematch(), {
            class: "primary",
            "data-key": "again",
          })
        : mayOffer &&
          button(_("Rematch"), () => this.#rematch(), { class: "primary", "data-key": "again" }),
      h("a", { class: "button", href: "/", "data-key": "lobby" }, _("Lobby")),
    ]);
  }

  /**
   * @param {Table} table
   * @param {Result} result
   */
  #ranking(table, result) {
    const rankOf = (/** @type {Player} */ player) => result.ranks[player.seat] ?? Infinity;
    const row = (/** @type {Player} */ player) =>
      h(
        "li",
        { class: `row ${rankOf(player) === 1 ? "winner" : ""}` },
        h("span", { class: "rank" }, result.ranks[player.seat] ?? "–"),
        h(
          "span",
          { class: "grow" },
          h("strong", {}, player.name),
          h(
            "span",
            { class: "hint" },
            player.seat === table.seat && !player.resigned ? _("you") : kindOf(player),
          ),
        ),
        result.scores && h("span", { class: "score" }, number(result.scores[player.seat])),
      );
    const asGuest = table.players.some((player) => player.seat === table.seat && player.guest);
    const record = { href: `${this.api.base}/record`, download: `${table.game}-${table.id}.json` };
    const signUp = { href: `/accounts/signup/?next=${location.pathname}` };
    return [
      h("h2", { id: "verdict", tabindex: "-1" }, verdict(table)),
      h(
        "p",
        {},
        result.reason === "resigned" ? _("The other player resigned.") : this.game.ending(table),
      ),
      h("ol", { class: "rows" }, [...table.players].sort((a, b) => rankOf(a) - rankOf(b)).map(row)),
      h(
        "p",
        { class: "afterwards" },
        asGuest && h("a", signUp, _("Sign up to keep your games")),
        h("a", record, _("Download the record")),
      ),
    ];
  }

  async #rematch() {
    const next = await this.api.attempt("/rematch");
    if (next) location.assign(`/tables/${next.id}`);
  }
}
