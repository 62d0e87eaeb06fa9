/** The Black Spy table: it draws each state, and animates the events between them. */

import { flyFrom, sleep } from "../site/animation.js";
import { button, h } from "../site/dom.js";
import { _, number, signed } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { watchSize } from "../tables/board-size.js";
import { openDialog } from "../tables/dialogs.js";
import { nameAt } from "../tables/players.js";
import { CardPicker } from "./card-picker.js";
import { cardElement } from "./cards.js";
import { Places } from "./places.js";
import { allBlack, describe, trickVerdict } from "./text.js";

/** @import { GameEvent, Moves, Prompt, Table } from "../tables/types.js" */

const TRICK_PAUSE = 800;
const DRAW_PAUSE = 1_400;
const ARRIVAL_PAUSE = 1_200;

export class Board {
  #places = new Places();
  #lastTrick = button(_("Last trick"), () => this.#showLastTrick(), { class: "last-trick" });
  #summary = h("section", { class: "summary paper", hidden: true });
  /** @type {Table | null} */
  #table = null;

  /**
   * @param {HTMLElement} root
   * @param {Moves} moves
   */
  constructor(root, moves) {
    this.picker = new CardPicker(moves);
    const { hand, text, confirm } = this.picker;
    this.#places.element.append(this.#summary);
    const prompt = h("div", { class: "prompt" }, text, confirm, this.#lastTrick);
    this.element = h("div", { class: "black-spy" }, hand.element, prompt, this.#places.element);
    root.append(this.element);
    watchSize(root, (width, height) => {
      const isLow = height < 420 && width >= 540;
      this.element.dataset.layout = isLow ? "low" : width >= 760 ? "wide" : "narrow";
      this.element.style.setProperty("--board-height", `${height}px`);
    });
    const places = this.#places.element;
    watchSize(places, (width, height) => {
      places.style.setProperty("--width", `${width}px`);
      places.style.setProperty("--height", `${height}px`);
    });
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    const { view } = table;
    this.element.classList.toggle("watching", table.seat === null);
    this.#places.showPlates(table);
    this.#places.showCards(table);
    this.#lastTrick.hidden = view.last_trick === null;
    if (view.phase !== "pass") this.#summary.hidden = true;
    this.picker.show(table);
  }

  /**
   * @param {Prompt} prompt
   * @param {string[]} cards
   */
  suggest(prompt, cards) {
    this.picker.lift(prompt, cards);
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  async animate(event, table) {
    const [places, picker] = [this.#places, this.picker];
    if (event.type === "dealer_drawn") return this.#drawForDealer(event, table);
    if (!this.#table) return undefined;
    switch (event.type) {
      case "passed":
        return places.lay(event.seat, "pass");
      case "cards_given":
        return void picker.release(event.cards);
      case "cards_received":
        return this.#receive(event, table);
      case "card_played":
        return places.lay(event.seat, event.card, picker.release([event.card]));
      case "trick_taken":
        places.highlight(event.seat);
        picker.say(trickVerdict(table, event.seat, event.points));
        await sleep(TRICK_PAUSE);
        return places.sweep(() => event.seat);
      case "deal_scored":
        return table.result ? undefined : this.#summarise(event, table);
      default:
        return undefined;
    }
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  async #drawForDealer(event, table) {
    this.#lastTrick.hidden = true;
    this.#places.showPlates(table, { blank: true });
    for (const [round, draws] of event.draws.entries()) {
      this.picker.say(round === 0 ? _("The highest card deals.") : _("A tie: they draw again."));
      for (const { seat, card } of draws) await this.#places.lay(seat, card);
      if (round === event.draws.length - 1) {
        this.#places.highlight(event.dealer);
        this.picker.say(describe(event, table) ?? "");
      }
      await sleep(DRAW_PAUSE);
      await this.#places.sweep((seat) => seat);
    }
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  async #receive(event, table) {
    const shift = (table.seat ?? 0) - event.giver + table.seats;
    await this.#places.sweep((seat) => (seat + shift) % table.seats);
    // A page that is catching up holds a later hand, which these cards may have left.
    if (table.view.deal !== this.#table?.view.deal) return;
    this.picker.show({ ...table, prompts: [] });
    this.picker.say(describe(event, table) ?? "");
    for (const card of event.cards) {
      const face = this.picker.hand.faceOf(card);
      if (face) void flyFrom(face, this.#places.plateBox(event.giver));
    }
    await sleep(ARRIVAL_PAUSE);
  }

  /**
   * Shows a deal's scores. They cover the seats but not the hand, so that nobody has to wait.
   * @param {GameEvent} event
   * @param {Table} table
   */
  #summarise(event, table) {
    const dismiss = () => {
      this.#summary.hidden = true;
    };
    const lowestFirst = [...table.players].sort(
      (a, b) => event.totals[a.seat] - event.totals[b.seat],
    );
    const headings = [_("Player"), _("This deal"), _("Total")];
    this.#summary.replaceChildren(
      h(
        "header",
        {},
        h("h2", {}, _("Deal %(deal)s is over", { deal: event.deal })),
        button(_("OK"), dismiss),
      ),
      event.all_black === null
        ? ""
        : h("p", { class: "caution" }, allBlack(table, event.all_black)),
      h(
        "table",
        {},
        h(
          "tr",
          {},
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
        lowestFirst.map(({ seat, name, portrait: face }) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, portrait(face), name),
            h("td", {}, signed(event.scores[seat])),
            h("td", {}, number(event.totals[seat])),
          ),
        ),
      ),
    );
    this.#summary.hidden = false;
  }

  #showLastTrick() {
    const table = this.#table;
    if (!table?.view.last_trick) return;
    /** @type {{plays: {seat: number, card: string}[], taker: number, points: number}} */
    const { plays, taker, points } = table.view.last_trick;
    const figures = plays.map(({ seat, card }) =>
      h(
        "figure",
        {},
        cardElement(card, seat === taker ? "taking" : ""),
        h("figcaption", {}, nameAt(table, seat)),
      ),
    );
    openDialog(_("Last trick"), () => [
      h("div", { class: "shown-trick" }, figures),
      h("p", {}, trickVerdict(table, taker, points)),
    ]);
  }
}
