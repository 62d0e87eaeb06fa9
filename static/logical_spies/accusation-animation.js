/** Animates an accusation: the words, the answer, and the card turning over. */

import { sleep } from "../site/animation.js";
import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { accusation, back, face, suitOf } from "./cards.js";

/** @import { GameEvent } from "../tables/types.js" */

export const SUSPENSE = 900;
const AFTERMATH = 1_200;

/**
 * @param {HTMLElement} container
 * @param {GameEvent} event
 * @param {string[]} names
 * @param {number} timeScale Scales the waits.
 */
export async function animateAccusation(container, event, names, timeScale) {
  const who = { name: names[event.seat], target: names[event.target] };
  const card = h("div", { class: "turning" }, back("", suitOf(event.card)));
  const answer = h("strong", { class: "answer" });
  const element = h(
    "div",
    { class: "ls-confrontation paper", "aria-hidden": "true" },
    h("p", { class: "hint" }, _("%(name)s to %(target)s", who)),
    h("q", {}, accusation(event.card)),
    card,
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
