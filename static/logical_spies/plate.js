/** One player's place: their portrait, their pile, the card in their hand, and their four cards. */

import { h, redraw } from "../site/dom.js";
import { ngettext } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { back, face, faceOrBack, SUITS, suitOf } from "./cards.js";
import { stillHidden } from "./text.js";

/**
 * @typedef {object} PlateState
 * @property {string} name
 * @property {string} portrait
 * @property {number} pile
 * @property {boolean} looking
 * @property {string | null} holding The face of that card, if the viewer may see it.
 * @property {number} missing
 * @property {string[]} exposed
 * @property {string[]} identity Empty unless this is the viewer's place.
 * @property {string[]} sought
 * @property {boolean} searching Whether cards are on the table.
 */

export class Plate {
  pile = h("span", { class: "pile" });
  hand = h("span", { class: "grip" });
  slots = h("span", { class: "slots" });
  badge = h("span", { class: "badge" });
  #photo = h("span", { class: "photo" });
  #name = h("strong", { class: "name" });
  #news = h("span", { class: "news" });
  #count = h("span", { class: "unseen" });

  /** @param {(() => void) | null} tapped */
  constructor(tapped) {
    const parts = [this.#photo, this.#name, this.badge, this.hand, this.pile, this.slots];
    const attributes = tapped ? { type: "button", onclick: tapped } : {};
    this.element = h(tapped ? "button" : "div", attributes, parts, this.#news, this.#count);
    this.element.classList.add("ls-plate");
  }

  /** @param {PlateState} state */
  show(state) {
    const { name, pile, looking, holding, missing, exposed, identity, sought, searching } = state;
    this.#name.textContent = name;
    redraw(this.#photo, state.portrait, () => [portrait(state.portrait)]);
    this.#count.textContent = searching
      ? ngettext("%(count)s card to find", "%(count)s cards to find", missing)
      : stillHidden(exposed);
    this.element.classList.toggle("out", exposed.length === 4);
    this.pile.dataset.depth = String(Math.min(pile, 4));
    redraw(this.pile, pile, () => [pile > 0 && back(), h("b", {}, pile)]);
    redraw(this.hand, [looking, holding], () => [looking && faceOrBack(holding)]);
    redraw(this.slots, [missing, exposed, identity, sought, searching], () =>
      identity.length > 0 ? ownSlots(state) : slots(state),
    );
  }

  /** Shows the last thing that this player did, for those who cannot follow the motion. */
  showAction(news = "") {
    this.#news.textContent = news;
  }
}

/** @param {PlateState} state */
function ownSlots({ identity, exposed, sought }) {
  return identity.map((card) =>
    face(card, exposed.includes(card) ? "exposed" : sought.includes(card) ? "sought" : "secret"),
  );
}

/** @param {PlateState} state */
function slots({ exposed, missing, searching }) {
  // Which of their cards a player has found is secret, so a search shows no suits.
  if (searching) {
    const found = Array.from({ length: 4 - exposed.length - missing }, () => back());
    const gaps = Array.from({ length: missing }, () => h("span", { class: "ls-card gap" }));
    return [...exposed.map((card) => face(card)), ...found, ...gaps];
  }
  return Object.keys(SUITS).map((suit) => {
    const card = exposed.find((each) => suitOf(each) === suit);
    return card ? face(card) : back("", suit);
  });
}
