/** An accusation, acted out: the words, the answer, and the card turning over. */

import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { rest } from "../site/motion.js";
import { accusation, back, face, suitOf } from "./cards.js";

/** @import { GameEvent } from "../tables/types.js" */

export const SUSPENSE = 900;
const AFTERMATH = 1_200;

/**
 * @param {HTMLElement} stage
 * @param {GameEvent} event
 * @param {string[]} names
 * @param {number} haste Scales the waits.
 */
export async function confront(stage, event, names, haste) {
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
  stage.append(element);
  await rest(SUSPENSE * haste);
  if (event.true) card.replaceChildren(face(event.card));
  element.dataset.answer = String(event.true);
  answer.textContent = event.true ? _("True") : _("False");
  await rest(AFTERMATH * haste);
  element.remove();
}
