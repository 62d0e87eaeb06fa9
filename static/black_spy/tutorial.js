/** What the coach says in Black Spy. `Tutorial` in learning/types.js describes each part. */

import { _, listOf } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import { cardElement, faceOf, shortName } from "./cards.js";

/** @import { Table, Tutorial } from "../learning/types.js" */

/** @param {Table} table */
const isPlaying = (table) => table.prompts[0]?.type === "play";

/** @param {{card: string}[]} plays */
const pointsOf = (plays = []) => plays.map(({ card }) => faceOf(card).points);

/** @type {Tutorial["tips"]} */
export const tips = {
  goal: ({ prompts }) =>
    prompts[0]?.type === "pass" &&
    _("The lowest score wins. Black cards cost points when you take them, and a black 7 costs 10."),
  trick: ({ prompts }) =>
    prompts[0]?.type === "pass" &&
    _("Each player lays one card, and one player takes them all. That is a trick."),
  pass: ({ prompts }) =>
    prompts[0]?.type === "pass" &&
    _("First give three cards away. High black cards are the worst to keep. Tap three, then Pass."),
  follow: (table) =>
    isPlaying(table) &&
    table.prompts[0].limit === "follow" &&
    _("%(card)s was led. You must match its colour or its number. Tap a bright card twice.", {
      card: shortName(table.view.trick[0].card),
    }),
  lead: (table) =>
    isPlaying(table) &&
    table.view.trick.length === 0 &&
    _("You lead. The highest card of your colour takes the trick, so low is safe. Tap one twice."),
  discard: (table) => {
    if (!isPlaying(table) || table.view.trick.length === 0) return null;
    const led = faceOf(table.view.trick[0].card);
    const faces = table.prompts[0].from.map(faceOf);
    return (
      faces.every(({ colour, rank }) => colour !== led.colour && rank !== led.rank) &&
      _("You cannot follow, so play anything. It cannot win: a good time to lose a black card.")
    );
  },
  taken: (table) =>
    table.view.last_trick &&
    table.view.last_trick.taker !== table.seat &&
    _("%(name)s took that trick with the highest card of the led colour, and so leads the next.", {
      name: nameAt(table, table.view.last_trick.taker),
    }),
  stung: ({ view, seat }) =>
    view.last_trick?.taker === seat &&
    view.last_trick.points > 0 &&
    _("That trick cost you %(points)s. To dodge one, play below the highest of the led colour.", {
      points: view.last_trick.points,
    }),
  spy: (table) =>
    isPlaying(table) &&
    pointsOf(table.view.trick).includes(10) &&
    _("A black 7 is on the table: 10 points to whoever takes this trick. There are six of them."),
  prize: ({ view }) =>
    pointsOf(view.last_trick?.plays).includes(-5) &&
    _(
      "That trick held a coloured 7, which takes 5 off its taker's score. Those are worth winning.",
    ),
  number: (table) => {
    if (!isPlaying(table) || table.prompts[0].limit !== "follow") return null;
    const led = faceOf(table.view.trick[0].card).colour;
    const card = table.prompts[0].from.find((each) => faceOf(each).colour !== led);
    return (
      card &&
      _("%(card)s matches only by number, so it may be played and can never take the trick.", {
        card: shortName(card),
      })
    );
  },
};

export const goal = () => _("Dodge the black cards, and catch the coloured 7s.");

export const farewell = _(
  "That was one deal; a full game has several. One last secret: take every black card, and the others get 60 each.",
);

/** @type {Tutorial["instruct"]} */
export function instruct(choice, prompt) {
  const cards = listOf(choice.map(shortName));
  return prompt.type === "pass" ? _("Pass %(cards)s.", { cards }) : _("Play %(cards)s.", { cards });
}

/** @param {{deal: number, tricks: number[]}} view */
export function moment(view) {
  const taken = view.tricks.reduce((sum, count) => sum + count);
  return _("Deal %(deal)s, trick %(trick)s", { deal: view.deal, trick: taken + 1 });
}

/** @type {Tutorial["picture"]} */
export const picture = (card) => cardElement(card);
