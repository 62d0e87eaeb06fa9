/** A summary of each round, shown in place of a scorepad for a game without scores. */

import * as plainReview from "../generic/review.js";
import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { ignoreRefusal } from "./api.js";

/** @import { Api } from "./api.js" */
/** @import { Game, Scorepad, Table } from "./types.js" */

export class RoundList {
  element = h("section", { class: "paper round-list", hidden: true });
  #asked = false;

  /**
   * @param {Api} api
   * @param {Game} game
   */
  constructor(api, game) {
    this.api = api;
    this.summary = game.review?.summary ?? plainReview.summary;
  }

  /** @param {Table} table Once it has ended. */
  async show(table) {
    if (this.#asked) return;
    this.#asked = true;
    /** @type {Scorepad | undefined} */
    const pad = await this.api.request("GET", "/scorepad").catch(ignoreRefusal);
    this.#asked = pad !== undefined;
    const items = (pad?.rounds ?? []).map((round) =>
      h("li", {}, this.summary?.(round, table).join(" ")),
    );
    this.element.hidden = items.length === 0;
    const title = items.length > 1 ? _("Round by round") : _("In brief");
    this.element.replaceChildren(
      h("h2", {}, title),
      h("ol", { class: items.length > 1 ? null : "single" }, items),
    );
  }
}
