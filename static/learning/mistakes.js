/** On the results screen: the viewer's costliest choices, and what would have been better. */

import { button, h } from "../site/dom.js";
import { _, ngettext, number } from "../site/i18n.js";
import { Refusal } from "../tables/api.js";

/** @import { Api } from "../tables/api.js" */
/** @import { Game, Table } from "../tables/types.js" */
/** @import { Mistake, Tutorial, MistakeReview } from "./types.js" */

// A request that times out is retried, since a busy server goes on working out the review.
const TRIES = 3;

export class Mistakes {
  #body = h("div", { "aria-live": "polite" });
  element = h(
    "section",
    { class: "paper mistakes", hidden: true },
    h("h2", {}, _("Your costliest plays")),
    this.#body,
  );

  /**
   * @param {Api} api
   * @param {Game} game
   */
  constructor(api, game) {
    this.api = api;
    this.game = game;
  }

  /** @param {Table} table */
  show(table) {
    if (!this.element.hidden || table.status !== "finished" || table.seat === null) return;
    this.element.hidden = false;
    void this.#load(table);
  }

  /**
   * @param {Table} table
   * @returns {Promise<void>}
   */
  async #load(table, tries = TRIES) {
    this.#body.replaceChildren(h("p", { class: "hint" }, _("Going over your plays…")));
    try {
      /** @type {MistakeReview} */
      const review = await this.api.request("GET", "/review");
      const tutorial = await this.game.tutorial?.();
      const items = review.mistakes.map((mistake) => this.#item(mistake, table, tutorial));
      const list = items.length > 0 ? [h("ol", {}, items)] : [];
      this.#body.replaceChildren(...list, h("p", { class: "hint" }, summary(review)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 0 && tries > 1) return this.#load(table, tries - 1);
      const again = button(_("Try again"), () => this.#load(table));
      this.#body.replaceChildren(h("p", {}, error.message), again);
    }
  }

  /**
   * @param {Mistake} mistake
   * @param {Table} table
   * @param {Tutorial} [tutorial]
   */
  #item({ move, view, chosen, better, cost }, table, tutorial) {
    const name = (/** @type {string} */ item) => this.game.nameChoice?.(item, table) ?? item;
    const values = { chosen: name(chosen), better: name(better) };
    const pictures = tutorial?.picture && [tutorial.picture(chosen), "→", tutorial.picture(better)];
    // The replay opens with the choice still to make. One step on shows it made.
    const href = `/tables/${table.id}/replay?view=${table.seat}&move=${move - 1}`;
    return h(
      "li",
      {},
      h("div", { class: "swap", "aria-hidden": "true" }, pictures),
      h(
        "p",
        {},
        h("a", { href }, tutorial?.moment?.(view) ?? _("Move %(move)s", { move: number(move) })),
        _("You played %(chosen)s. %(better)s was better.", values),
        " ",
        h(
          "b",
          {},
          ngettext(
            "On average, that costs %(count)s point.",
            "On average, that costs %(count)s points.",
            Math.round(cost),
          ),
        ),
      ),
    );
  }
}

/** @param {MistakeReview} review */
function summary({ choices, judged, mistakes }) {
  if (choices === 0) return _("You made no choice that could be judged.");
  return [
    mistakes.length === 0 && _("No play of yours was clearly a mistake."),
    _("Judged only on what you could know at the time, not on how the cards lay."),
    judged < choices &&
      _("These are from your last %(judged)s choices of %(choices)s.", { judged, choices }),
  ]
    .filter(Boolean)
    .join(" ");
}
