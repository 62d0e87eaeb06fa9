/** The thirty-two cards: their names, their faces, and how an accusation names each. */

import { h } from "../site/dom.js";
import { _, pgettext } from "../site/i18n.js";
import { sprite } from "../site/sprites.js";

const ART = new URL("./cards.svg", import.meta.url).pathname;

/** @type {Record<string, string>} */
export const SUITS = {
  country: _("Country"),
  codename: _("Codename"),
  gadget: _("Gadget"),
  hideout: _("Hideout"),
};

/** @type {Record<string, [name: string, accusation: string]>} */
const CARDS = {
  "country-russia": [_("Russia"), _("You are the Russian spy.")],
  "country-britain": [_("Britain"), _("You are the British spy.")],
  "country-france": [_("France"), _("You are the French spy.")],
  "country-egypt": [_("Egypt"), _("You are the Egyptian spy.")],
  "country-japan": [_("Japan"), _("You are the Japanese spy.")],
  "country-brazil": [_("Brazil"), _("You are the Brazilian spy.")],
  "country-india": [_("India"), _("You are the Indian spy.")],
  "country-america": [_("America"), _("You are the American spy.")],
  "codename-fox": [_("Fox"), _("They call you the Fox.")],
  "codename-owl": [_("Owl"), _("They call you the Owl.")],
  "codename-cobra": [_("Cobra"), _("They call you the Cobra.")],
  "codename-shark": [_("Shark"), _("They call you the Shark.")],
  "codename-spider": [_("Spider"), _("They call you the Spider.")],
  "codename-stag": [_("Stag"), _("They call you the Stag.")],
  "codename-scorpion": [_("Scorpion"), _("They call you the Scorpion.")],
  "codename-bat": [_("Bat"), _("They call you the Bat.")],
  "gadget-camera": [_("Camera"), _("You carry the camera.")],
  "gadget-umbrella": [_("Umbrella"), _("You carry the umbrella.")],
  "gadget-watch": [pgettext("gadget", "Watch"), _("You wear the watch.")],
  "gadget-pen": [_("Pen"), _("You carry the pen.")],
  "gadget-radio": [_("Radio"), _("You work the radio.")],
  "gadget-key": [_("Key"), _("You hold the key.")],
  "gadget-lipstick": [_("Lipstick"), _("You carry the lipstick.")],
  "gadget-binoculars": [_("Binoculars"), _("You carry the binoculars.")],
  "hideout-lighthouse": [_("Lighthouse"), _("You hide in the lighthouse.")],
  "hideout-submarine": [_("Submarine"), _("You hide in the submarine.")],
  "hideout-casino": [_("Casino"), _("You hide at the casino.")],
  "hideout-train": [_("Train"), _("You hide on the train.")],
  "hideout-windmill": [_("Windmill"), _("You hide in the windmill.")],
  "hideout-castle": [_("Castle"), _("You hide in the castle.")],
  "hideout-airship": [_("Airship"), _("You hide aboard the airship.")],
  "hideout-cabin": [_("Cabin"), _("You hide in the cabin.")],
};

/** @param {string} card */
export const suitOf = (card) => card.split("-")[0];

/** @param {string} card */
export const cardName = (card) => CARDS[card][0];

/** @param {string} card */
export const accusation = (card) => CARDS[card][1];

/** @param {string} suit */
export const cardsOf = (suit) => Object.keys(CARDS).filter((card) => suitOf(card) === suit);

/** @param {string} symbol A card, a suit, `back`, `eye` or `iris`. */
export const picture = (symbol) => sprite(`${ART}#${symbol}`, "picture");

/** @param {string} card */
export function face(card, className = "") {
  return h(
    "span",
    { class: `ls-card ${suitOf(card)} ${className}`, "data-card": card },
    picture(card),
    h("span", { class: `title ${cardName(card).length > 8 ? "long" : ""}` }, cardName(card)),
  );
}

export function back(className = "", symbol = "back") {
  return h("span", { class: `ls-card back ${className}` }, picture(symbol));
}

/** @param {string | null | undefined} card */
export const faceOrBack = (card, className = "") =>
  card ? face(card, className) : back(className);
