/** The embassy's scenery, and the words and figures in the sky above it. */

import { h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { sprite } from "../site/sprites.js";

/** @import { Table } from "../tables/types.js" */
/** @import { Figure, Staging, Tally } from "./staging.js" */

const SPRITE = new URL("scenery.svg", import.meta.url).pathname;

/** @param {string} name A drawing in scenery.svg, which is also its class. */
export function scenery(name) {
  return sprite(`${SPRITE}#${name}`, name);
}

export class Scene {
  #words = h("div", { class: "proceedings" });
  element = h(
    "header",
    { class: "scene" },
    scenery("sky"),
    h("span", { class: "orb" }),
    this.#words,
    h("div", { class: "rooftop" }, scenery("roof")),
  );

  /**
   * @param {Table} table
   * @param {{headline: string, story?: string, directions?: string}} words
   * @param {Staging} [staging]
   */
  show(table, { headline, story = "", directions = "" }, staging = {}) {
    const script = table.view.role === "moderator" && table.view.moderating === "present";
    const { left, right, tally } = staging;
    this.element.classList.toggle("staged", Boolean(left || right || tally));
    this.element.classList.toggle("counting", Boolean(tally));
    redraw(this.#words, [headline, story, directions, script, staging], () => [
      h(
        "div",
        { class: "billing" },
        withLength(h("h2", {}, headline)),
        tally && tallyBoard(tally),
        directions && h("p", { class: "directions" }, directions),
      ),
      left && figure(table, left, "left"),
      right && figure(table, right, "right"),
      story &&
        h(
          "p",
          { class: script ? "story script" : "story", tabindex: "0" },
          script && h("b", {}, _("Read aloud:"), " "),
          story,
        ),
    ]);
  }
}

/**
 * Tells CSS how long an element's text is, so that a long name is set smaller.
 * @param {HTMLElement} element
 */
function withLength(element) {
  element.style.setProperty("--letters", String(element.textContent?.length));
  return element;
}

/**
 * @param {Table} table
 * @param {Figure} figure
 * @param {string} side
 */
function figure(table, { seat, part, points, stamp }, side) {
  const player = table.players[seat];
  return h(
    "p",
    { class: `figure ${side}` },
    portrait(player.portrait),
    points && scenery("hand"),
    withLength(h("b", {}, h("bdi", {}, player.name))),
    stamp
      ? h("span", { class: stamp.gone ? "fate gone" : "fate" }, stamp.text)
      : h("span", { class: "part" }, part),
  );
}

/**
 * One slot for each voter. Yes fills them from the left towards the line, and no from the right.
 * @param {Tally} tally
 */
function tallyBoard({ voters, yes, no, needed }) {
  const slots = Array.from({ length: voters }, (_slot, at) => {
    const vote = at < yes ? (needed ? "yes" : "cast") : at >= voters - no ? "no" : "";
    return h("i", { class: at + 1 === needed ? `${vote} deciding` : vote });
  });
  const counts = needed
    ? [
        h("b", { class: "yes" }, _("%(yes)s yes", { yes })),
        h("span", {}, _("%(needed)s to deport", { needed })),
        h("b", { class: "no" }, _("%(no)s no", { no })),
      ]
    : h("span", {}, _("Votes cast: %(cast)s of %(voters)s", { cast: yes, voters }));
  return h("div", { class: "tally" }, h("p", {}, counts), h("div", { class: "slots" }, slots));
}
