/** The scorepad: a line for each finished round, the round under way, and the totals. */

import { h, redraw } from "../site/dom.js";
import { _, number } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { ignoreRefusal } from "./api.js";
import { totalsChart } from "./chart.js";

/** @import { Api } from "./api.js" */
/** @import { Game, Round, Scorepad, Scoring, Table } from "./types.js" */

export class ScorepadView {
  /** @type {Scorepad} */
  #pad = { rounds: [], totals: null };
  /** @type {Table | null} */
  #table = null;
  #fetchedFor = "";

  /**
   * @param {HTMLElement[]} roots
   * @param {Api} api
   * @param {Game} game
   * @param {Scoring} scoring
   */
  constructor(roots, api, game, scoring) {
    this.roots = roots;
    this.api = api;
    this.game = game;
    this.scoring = scoring;
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    this.#draw();
    const stageOf = this.scoring.stage ?? this.game.progress;
    const stage = table.cursor > 0 ? `${stageOf(table)} ${Boolean(table.result)}` : "";
    if (stage === this.#fetchedFor) return;
    this.#fetchedFor = stage;
    this.api.request("GET", "/scorepad").then(
      (pad) => {
        if (pad.rounds.length >= this.#pad.rounds.length) this.#pad = pad;
        this.#draw();
      },
      (error) => {
        this.#fetchedFor = "";
        ignoreRefusal(error);
      },
    );
  }

  #draw() {
    const table = this.#table;
    if (!table) return;
    const inPlay = table.cursor > 0 && !table.result;
    const running = (inPlay && this.scoring.runningScores?.(table)) || null;
    for (const root of this.roots) {
      redraw(root, [this.#pad, running, table.players, table.cursor > 0], () =>
        table.cursor > 0
          ? [
              this.#grid(table, running),
              this.#pad.rounds.map((round) => this.#remarkOn(round, table)),
              this.#pad.rounds.length > 1 && totalsChart(this.#pad.rounds, table.players),
              h("p", { class: "hint" }, this.scoring.goal(table)),
            ]
          : [h("p", { class: "hint" }, _("Scores will be kept here."))],
      );
    }
  }

  /**
   * @param {Round} round
   * @param {Table} table
   */
  #remarkOn(round, table) {
    const remark = this.scoring.remark?.(round, table);
    return remark && h("p", { class: "caution" }, `${this.scoring.roundName(round)}: ${remark}`);
  }

  /**
   * @param {Table} table
   * @param {number[] | null} running
   */
  #grid(table, running) {
    /**
     * @param {string} label
     * @param {number[] | null} scores
     */
    const line = (label, scores, kind = "") =>
      h(
        "tr",
        { class: kind },
        h("th", { scope: "row" }, label),
        table.players.map(({ seat }) => h("td", {}, scores ? number(scores[seat]) : "")),
      );
    const names = table.players.map((player) =>
      h(
        "th",
        { scope: "col", title: player.name },
        h("bdi", {}, player.name),
        portrait(player.portrait),
      ),
    );
    return h(
      "table",
      { class: "scorepad" },
      h("thead", {}, h("tr", {}, h("td"), names)),
      h(
        "tbody",
        {},
        this.#pad.rounds.map((round) => line(this.scoring.roundName(round), round.scores)),
        this.#pad.totals && line(_("Total"), this.#pad.totals, "total"),
        running && line(_("In play"), running, "running"),
      ),
    );
  }
}
