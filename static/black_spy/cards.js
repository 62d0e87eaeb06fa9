/** The faces of the sixty cards: `<spy-card card="red-1">`, and `<spy-pack>` for them all. */

import { h } from "../site/dom.js";
import { _, ngettext, pgettext, signed } from "../site/i18n.js";
import { sprite } from "../site/sprites.js";

const SPRITE = new URL("cards.svg", import.meta.url).pathname;

/** @type {Record<string, string>} */
const COLOUR_NAMES = {
  blue: _("Blue"),
  yellow: _("Yellow"),
  red: _("Red"),
  green: _("Green"),
  black: pgettext("card colour", "Black"),
};

const CHARACTERS = [
  _("Informer"),
  _("Interrogator"),
  _("Infiltrator"),
  _("Saboteur"),
  _("Assassin"),
  _("Agent"),
  _("Spy"),
  _("Double Agent"),
  _("Code Breaker"),
  _("Deputy Director"),
  _("Director"),
];

// What is printed on a card. Scores always come from the server.
const PRINTED_ON_BLACK = [1, 1, 1, 1, 1, 1, 10, 2, 3, 4, 5];
const PRINTED_ON_COLOURED_SPIES = -5;

/** @param {string} card */
export function faceOf(card) {
  const [colour, rest] = card.split("-");
  const rank = Number.parseInt(rest, 10);
  const coloured = rank === 7 ? PRINTED_ON_COLOURED_SPIES : 0;
  const points = colour === "black" ? PRINTED_ON_BLACK[rank - 1] : coloured;
  return {
    colour,
    rank,
    points,
    colourName: COLOUR_NAMES[colour],
    character: CHARACTERS[rank - 1],
  };
}

/** @param {string} card Gives "Red 7". */
export function shortName(card) {
  const { colourName, rank } = faceOf(card);
  return _("%(colour)s %(rank)s", { colour: colourName, rank }).replace(" ", "\u00a0");
}

/** @param {string} card Gives "Red 7, Spy". */
export function fullName(card) {
  return `${shortName(card)}, ${faceOf(card).character}`;
}

/** @param {string} card */
export function cardElement(card, className = "") {
  const element = document.createElement("spy-card");
  element.setAttribute("card", card);
  element.className = className;
  return element;
}

/**
 * Draws a card small enough for a line of history.
 * @param {string} card
 */
export function chip(card, className = "") {
  const { colour, rank } = faceOf(card);
  return h(
    "span",
    {
      class: `chip ${className}`,
      "data-colour": colour,
      role: "img",
      "aria-label": shortName(card),
    },
    rank,
    sprite(`${SPRITE}#colour-${colour}`),
  );
}

export function cardBack() {
  return sprite(`${SPRITE}#back`, "card-back");
}

class SpyCard extends HTMLElement {
  connectedCallback() {
    if (this.firstChild) return;
    const card = this.getAttribute("card") ?? "";
    const { colour, rank, points, character } = faceOf(card);
    this.dataset.colour = colour;
    this.setAttribute("role", "img");
    const cost = points === 0 ? "" : `, ${ngettext("%(count)s point", "%(count)s points", points)}`;
    this.setAttribute("aria-label", fullName(card) + cost);
    this.style.setProperty("--letters", String(character.length));
    this.append(
      h(
        "span",
        { class: "face" },
        h("span", { class: "index" }, rank, sprite(`${SPRITE}#colour-${colour}`)),
        card === "red-1" && sprite(`${SPRITE}#star`, "star"),
        sprite(`${SPRITE}#rank-${rank}`, "figure"),
        points !== 0 && h("span", { class: points > 0 ? "cost" : "cost bonus" }, signed(points)),
        h("span", { class: "character" }, character),
      ),
    );
  }
}

class SpyPack extends HTMLElement {
  connectedCallback() {
    const cards = Object.keys(COLOUR_NAMES).flatMap((colour) =>
      CHARACTERS.flatMap((_name, index) => {
        const copies = colour === "black" && index === 6 ? [..."abcdef"] : [""];
        return copies.map((copy) => `${colour}-${index + 1}${copy}`);
      }),
    );
    this.replaceChildren(...cards.map((card) => cardElement(card)));
  }
}

customElements.define("spy-card", SpyCard);
customElements.define("spy-pack", SpyPack);
