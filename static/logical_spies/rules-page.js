/** The rules page: a guided search that teaches how to follow a card, and the whole pack. */

import { button, byId, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { cardsOf, face, SUITS } from "./cards.js";
import { SearchSteps } from "./search-steps.js";

const people = [
  { name: _("You"), portrait: "icbdfjedb" },
  { name: _("Magpie"), portrait: "eaaaedbdf" },
  { name: _("Heron"), portrait: "gegbagbdg" },
];
const identity = ["country-japan", "codename-owl", "gadget-key", "hideout-train"];

const search = new SearchSteps(people, 0, identity, [[], [], []], {
  piles: [4, 4, 4],
  missing: [4, 4, 4],
  errands: [
    { seat: 0, pile: 0, to: 1, card: "country-russia" },
    { seat: 1, pile: 1, to: 2 },
    { seat: 2, pile: 2, to: null },
    { seat: 0, pile: 0, to: 2, card: "gadget-camera" },
    { seat: 1, pile: 1, to: 2 },
    { seat: 2, pile: 2, to: null },
    { seat: 2, pile: 2, to: 1 },
    { seat: 1, pile: 1, to: null },
  ],
});

const COMMENTARY = [
  _("Your four cards are at the bottom left. They are lost in the piles, with everyone else's."),
  _("You draw Russia. It is not yours, so it must be Magpie's or Heron's."),
  _("You put it on Magpie's pile. Keep your eye on it: it is on top."),
  _("Magpie draws the top card. That is Russia."),
  _("Magpie does not keep it, and puts it on Heron's pile."),
  _("Heron draws the top card."),
  _("Heron keeps it. Who is the Russian spy?"),
  _("Now a harder one, with no help. You draw the Camera."),
];

/** @type {Record<number, {answer: number, right: string, wrong: string, ask?: string}>} By step. */
const QUESTIONS = {
  6: {
    answer: 2,
    right: _("Yes. A spy keeps only their own cards, so you can accuse Heron of Russia."),
    wrong: _("Magpie passed it on, so it cannot be Magpie's. Who kept it?"),
  },
  16: {
    ask: _("Magpie keeps it. Who has the Camera?"),
    answer: 1,
    right: _("Yes. Heron kept the card that lay on top of it. You are ready to play."),
    wrong: _("Heron kept a card that had been put on top of the Camera. Step back and look."),
  },
};
const LAST_STEP = 16;

const controls = h("div", { class: "ls-bar" });
const previous = button("‹", () => goTo(search.at - 1), { "aria-label": _("Step back") });
const next = button(_("Next"), () => goTo(search.at + 1), { class: "primary" });
const guesses = [1, 2].map((seat) =>
  button(people[seat].name, () => guess(seat), { class: "primary" }),
);

/** @param {number} step */
function goTo(step) {
  search.goTo(step);
  const question = QUESTIONS[search.at];
  search.caption.textContent = question?.ask ?? COMMENTARY[search.at] ?? search.caption.textContent;
  previous.disabled = search.at === 0;
  offer(question ? guesses : [next]);
}

/** @param {number} seat */
function guess(seat) {
  const { answer, right, wrong } = QUESTIONS[search.at];
  search.caption.textContent = seat === answer ? right : wrong;
  if (seat === answer) offer(search.at < LAST_STEP ? [next] : []);
}

/** @param {HTMLElement[]} offered */
function offer(offered) {
  const focused = document.activeElement;
  for (const control of [next, ...guesses]) control.hidden = !offered.includes(control);
  if (focused instanceof HTMLElement && focused.hidden) (offered[0] ?? previous).focus();
}

search.caption.ariaLive = "polite";
controls.append(previous, next, ...guesses);
byId("lesson").append(search.seats.element, controls);
goTo(0);

for (const [suit, title] of Object.entries(SUITS)) {
  const cards = cardsOf(suit).map((card) => face(card));
  byId("pack").append(h("h3", {}, title), h("div", { class: "ls-hand" }, cards));
}
