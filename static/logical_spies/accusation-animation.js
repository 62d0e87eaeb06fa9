/** Animates an accusation: the words, the answer, and the card turning over. */

import { sleep } from "../site/animation.js";
import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { accusation, back, face, suitOf } from "./cards.js";

/** @import { GameEvent, Player } from "../tables/types.js" */

export const SUSPENSE = 900;
const AFTERMATH = 1_200;

/**
 * @param {HTMLElement} container
 * @param {GameEvent} event
 * @param {Player[]} players
 * @param {number} timeScale Scales the waits.
 */
export async function animateAccusation(container, event, players, timeScale) {
  const [accuser, target] = [players[event.seat], players[event.target]];
  const card = h("div", { class: "turning" }, back("", suitOf(event.card)));
  const answer = h("strong", { class: "answer" });
  const element = h(
    "div",
    { class: "ls-confrontation", "aria-hidden": "true" },
    h("p", {}, _("%(name)s to %(target)s", { name: accuser.name, target: target.name })),
    h("q", {}, accusation(event.card)),
    portrait(accuser.portrait),
    card,
    portrait(target.portrait),
    answer,
  );
  container.append(element);
  await sleep(SUSPENSE * timeScale);
  if (event.true) card.replaceChildren(face(event.card));
  element.dataset.answer = String(event.true);
  answer.textContent = event.true ? _("True") : _("False");
  await sleep(AFTERMATH * timeScale);
  element.remove();
}
