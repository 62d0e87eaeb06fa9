/** Choosing the card to accuse one opponent of. The sheet's marks show on each. */

import { button, h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { accusation, cardName, face, SUITS, suitOf } from "./cards.js";
import { entryAt, SIGNS, squareOf } from "./sheet-entries.js";

/** @import { Marks } from "../tables/marks.js" */
/** @import { Moves, Prompt, Table } from "../tables/types.js" */

/**
 * @param {Prompt} prompt
 * @param {number} seat
 */
export function cardsAgainst(prompt, seat) {
  const choices = prompt.from.filter((choice) => choice.startsWith(`${seat}:`));
  return choices.map((choice) => choice.split(":")[1]);
}

export class AccusationPicker {
  #title = h("h2", { tabindex: "-1" });
  #cards = h("div", { class: "choices" });
  #confirm = h("button", { type: "button", class: "primary", onclick: () => this.#send() });
  element = h(
    "section",
    { class: "ls-accusing paper", "aria-label": _("Accuse"), hidden: true },
    this.#title,
    this.#cards,
    h(
      "footer",
      {},
      button(_("Back"), () => this.#close()),
      this.#confirm,
    ),
  );
  /** @type {{table: Table, prompt: Prompt, target: number, card: string | null} | null} */
  #draft = null;

  /**
   * @param {Moves} moves
   * @param {Marks} marks
   * @param {() => void} closed
   */
  constructor(moves, marks, closed) {
    this.moves = moves;
    this.marks = marks;
    this.closed = closed;
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.#close());
  }

  /**
   * @param {Table} table
   * @param {number} target
   * @param {string | null} [card] One that is chosen already.
   */
  open(table, target, card = null) {
    this.#draft = { table, prompt: table.prompts[0], target, card };
    const { name, portrait: code } = table.players[target];
    this.#title.replaceChildren(portrait(code), _("Accuse %(name)s", { name }));
    this.element.hidden = false;
    this.show(table);
    this.#cards.scrollTop = 0;
    this.#title.focus();
    this.#cards.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Table} table */
  show(table) {
    if (!this.#draft) return;
    const { prompt, target, card: chosen } = this.#draft;
    if (table.prompts[0]?.key !== prompt.key) return this.#close();
    const cards = cardsAgainst(prompt, target);
    const signs = new Map(
      cards.map((card) => [card, entryAt(table, this.marks, target, card).sign]),
    );
    const sure = cards.filter((card) => signs.get(card) === "yes");
    const rest = cards.filter((card) => !sure.includes(card));
    /** @type {[string, string[]][]} */
    const groups = Object.entries(SUITS).map(([suit, title]) => [
      title,
      rest.filter((card) => suitOf(card) === suit),
    ]);
    groups.unshift([_("Ticked on your sheet"), sure]);
    redraw(this.#cards, [target, chosen, [...signs]], () =>
      groups
        .filter(([, group]) => group.length > 0)
        .map(([title, group]) => [
          h("h3", {}, title),
          ...group.map((card) => this.#choice(card, signs.get(card) ?? null, card === chosen)),
        ]),
    );
    this.#confirm.disabled = !chosen;
    redraw(this.#confirm, chosen, () => [
      chosen ? h("q", {}, accusation(chosen)) : _("Choose a card"),
    ]);
  }

  /**
   * @param {string} card
   * @param {string | null} sign
   * @param {boolean} chosen
   */
  #choice(card, sign, chosen) {
    const onclick = () => {
      if (chosen) return this.#send();
      if (!this.#draft) return;
      this.#draft.card = card;
      this.show(this.#draft.table);
    };
    const label = sign ? `${cardName(card)}: ${SIGNS[sign].word}` : cardName(card);
    const state = { "aria-pressed": String(chosen), "aria-label": label, "data-key": card };
    return h(
      "button",
      { type: "button", class: sign, onclick, ...state },
      face(card),
      sign && h("b", {}, SIGNS[sign].glyph),
    );
  }

  #send() {
    const draft = this.#draft;
    if (!draft?.card) return;
    this.#close();
    this.moves.answer(draft.prompt, [squareOf(draft.target, draft.card)]);
  }

  #close() {
    this.#draft = null;
    this.element.hidden = true;
    this.closed();
  }
}
