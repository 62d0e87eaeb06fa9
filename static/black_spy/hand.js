/** The cards in one's own hand, for touch, mouse and keyboard. */

import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { focusChoice } from "../tables/board-helpers.js";
import { cardElement } from "./cards.js";
import { layOut } from "./hand-layout.js";

/**
 * @typedef {object} HandState
 * @property {string[]} cards
 * @property {string[] | null} offered Null while there is nothing to choose.
 * @property {string[]} lifted
 * @property {string[]} fresh Just received in the pass.
 * @property {boolean} unsent
 */

export class Hand {
  element = h("div", { class: "hand", role: "toolbar", "aria-label": _("Your hand") });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {string[]} */
  #cards = [];
  /** The one card that Tab stops at. */
  #current = "";

  /** @param {(card: string) => void} tapped */
  constructor(tapped) {
    this.tapped = tapped;
    new ResizeObserver(() => this.#arrange()).observe(this.element);
    this.element.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /** @param {HandState} state */
  show({ cards, offered, lifted, fresh, unsent }) {
    for (const card of this.#cards) if (!cards.includes(card)) this.take(card);
    this.#cards = cards;
    cards.forEach((card, index) => {
      const button = this.#buttons.get(card) ?? this.#add(card, index);
      const barred = offered !== null && !offered.includes(card);
      const isNew = fresh.includes(card);
      button.setAttribute("aria-pressed", String(lifted.includes(card)));
      button.setAttribute("aria-disabled", String(barred));
      button.dataset.mark = unsent && lifted.includes(card) ? _("unsent") : isNew ? _("new") : "";
      button.classList.toggle("offered", offered !== null && !barred);
      button.firstElementChild?.classList.toggle("barred", barred);
    });
    this.#makeCurrent(cards.includes(this.#current) ? this.#current : cards[0]);
    this.#arrange();
  }

  /**
   * Removes a card, and passes the focus to its neighbour.
   * @param {string} card
   * @returns {DOMRect | undefined} Where it was.
   */
  take(card) {
    const button = this.#buttons.get(card);
    if (!button) return undefined;
    const place = button.getBoundingClientRect();
    const neighbour = button.nextElementSibling ?? button.previousElementSibling;
    if (document.activeElement === button && neighbour instanceof HTMLElement)
      neighbour.focus({ preventScroll: true });
    button.remove();
    this.#buttons.delete(card);
    this.#cards = this.#cards.filter((held) => held !== card);
    return place;
  }

  /** @param {string} card */
  faceOf(card) {
    return this.#buttons.get(card)?.firstElementChild;
  }

  /** @param {string} card */
  focus(card) {
    focusChoice(this.#buttons.get(card));
  }

  /**
   * @param {string} card
   * @param {number} index
   */
  #add(card, index) {
    const button = h(
      "button",
      {
        type: "button",
        "data-card": card,
        onclick: () => this.tapped(card),
        onfocus: () => this.#makeCurrent(card),
      },
      cardElement(card),
    );
    this.#buttons.set(card, button);
    this.element.insertBefore(button, this.element.children[index] ?? null);
    return button;
  }

  /** @param {string} current */
  #makeCurrent(current) {
    this.#current = current;
    for (const [card, button] of this.#buttons) button.tabIndex = card === current ? 0 : -1;
  }

  #arrange() {
    const { clientWidth, clientHeight } = this.element;
    if (clientWidth === 0) return;
    const { cardWidth, spots } = layOut(this.#cards.length, clientWidth, clientHeight);
    this.element.style.setProperty("--card-width", `${cardWidth}px`);
    this.#cards.forEach((card, index) => {
      const { x, y, height } = spots[index];
      const style = this.#buttons.get(card)?.style;
      style?.setProperty("height", `${height}px`);
      style?.setProperty("transform", `translate(${x}px, ${y}px)`);
    });
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const count = this.#cards.length;
    const at = this.#cards.indexOf(this.#current);
    /** @type {Record<string, number | undefined>} */
    const targets = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 0,
      End: count - 1,
    };
    const target = targets[event.key];
    // A held Enter must not lift a card and play it in one go.
    if (target !== undefined || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (target !== undefined)
      this.#buttons.get(this.#cards[(target + count) % count])?.focus({ preventScroll: true });
  }
}
