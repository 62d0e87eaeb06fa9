/** The logic sheet: players across, one kind of card at a time down. */

import { moveByArrow } from "../site/arrow-keys.js";
import { button, h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { cardName, cardsOf, picture, SUITS, suitOf } from "./cards.js";
import { entryAt, reasonFor, SIGNS, squareOf } from "./sheet-entries.js";

/** @import { Marks } from "../tables/marks.js" */
/** @import { Table } from "../tables/types.js" */

// As in sheet.css.
const BESIDE_TABLE = matchMedia("(min-width: 75rem) and (min-height: 36rem)");

export class Sheet {
  #suit = "country";
  #tabs = h("div", { class: "suits" });
  #grid = h("table", { onkeydown: (event) => this.#moveFocus(event) });
  #reason = h("p", { role: "status" }, _("Tap a square to mark it, or a shaded one to see why."));
  #undo = h("button", { type: "button", onclick: () => this.#undoMark() }, _("Undo"));
  element = h(
    "section",
    { id: "logic-sheet", class: "ls-sheet paper", "aria-label": _("Logic sheet"), hidden: true },
    this.#tabs,
    h("div", { class: "squares" }, this.#grid),
    h("footer", {}, this.#reason, this.#undo),
  );
  button = button(_("Sheet"), () => this.#setOpen(this.element.hidden !== false), {
    "aria-controls": "logic-sheet",
    "aria-expanded": "false",
  });
  /** @type {Table | null} */
  #table = null;

  /**
   * @param {Marks} marks
   * @param {number[]} columns The seats, in the order that they are shown.
   * @param {boolean} inRoom There it waits to be opened, since a neighbour could read it.
   */
  constructor(marks, columns, inRoom) {
    this.marks = marks;
    this.columns = columns;
    const openIfItFits = () => this.#setOpen(BESIDE_TABLE.matches && !inRoom);
    BESIDE_TABLE.addEventListener("change", openIfItFits);
    openIfItFits();
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    if (this.element.hidden) return;
    this.#undo.disabled = !this.marks.canUndo;
    redraw(this.#tabs, this.#suit, () => Object.keys(SUITS).map((suit) => this.#tab(suit)));
    const cards = cardsOf(this.#suit);
    const entries = cards.map((card) =>
      this.columns.map((s) => entryAt(table, this.marks, s, card)),
    );
    redraw(this.#grid, [this.#suit, entries], () => [
      h("thead", {}, this.#heading(table)),
      h(
        "tbody",
        {},
        cards.map((card) => this.#row(table, card)),
      ),
    ]);
  }

  /**
   * Closes the sheet if it covers the table. On a wide screen it lies beside it, and stays open.
   */
  uncoverTable() {
    if (this.element.hidden || BESIDE_TABLE.matches) return;
    if (this.element.contains(document.activeElement)) this.button.focus();
    this.#setOpen(false);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.element.hidden = !open;
    this.button.ariaExpanded = String(open);
    this.button.textContent = open ? _("Close sheet") : _("Sheet");
    if (!this.#table) return;
    this.show(this.#table);
    if (open) void this.marks.sync();
  }

  /** @param {string} suit */
  #turnTo(suit) {
    this.#suit = suit;
    if (this.#table) this.show(this.#table);
  }

  /** @param {string} suit */
  #tab(suit) {
    const pressed = String(suit === this.#suit);
    const attributes = { type: "button", class: suit, "data-key": suit, "aria-pressed": pressed };
    return h("button", { ...attributes, onclick: () => this.#turnTo(suit) }, [
      picture(suit),
      SUITS[suit],
    ]);
  }

  /** @param {Table} table */
  #heading(table) {
    const headers = this.columns.map((seat) => {
      const player = table.players[seat];
      const name = seat === table.seat ? _("You") : player.name;
      return h("th", { scope: "col", title: name }, portrait(player.portrait), name);
    });
    return h("tr", {}, h("td"), headers);
  }

  /**
   * @param {Table} table
   * @param {string} card
   */
  #row(table, card) {
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, picture(card), cardName(card))),
      this.columns.map((seat) => h("td", {}, this.#square(table, seat, card))),
    );
  }

  /**
   * @param {Table} table
   * @param {number} seat
   * @param {string} card
   */
  #square(table, seat, card) {
    const { sign, proven } = entryAt(table, this.marks, seat, card);
    const label = _("%(name)s, %(card)s: %(mark)s", {
      name: table.players[seat].name,
      card: cardName(card),
      mark: sign ? SIGNS[sign].word : _("blank"),
    });
    const onclick = () => {
      if (!proven) this.marks.cycle(squareOf(seat, card), Object.keys(SIGNS));
      else if (this.#table) this.#reason.textContent = reasonFor(this.#table, seat, card);
    };
    const attributes = { "data-key": squareOf(seat, card), "aria-label": label, onclick };
    const className = `${sign ?? ""} ${proven ? "proven" : ""}`;
    return h(
      "button",
      { type: "button", class: className, ...attributes },
      sign && SIGNS[sign].glyph,
    );
  }

  #undoMark() {
    const square = this.marks.undo();
    if (square) this.#turnTo(suitOf(square.split(":")[1]));
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    moveByArrow(event, Array.from(this.#grid.querySelectorAll("button")), this.columns.length);
  }
}
