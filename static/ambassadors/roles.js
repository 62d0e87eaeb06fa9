/** The roles: their names, portraits and playing cards. */

import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { sprite } from "../site/sprites.js";

/** @import { Table } from "../tables/types.js" */

const SPRITE = new URL("art.svg", import.meta.url).pathname;

/** @type {Record<string, {name: string, withArticle: string, task: string}>} */
export const ROLES = {
  ambassador: {
    name: _("Ambassador"),
    withArticle: _("an Ambassador"),
    task: _("Find the Spies, and vote them out. Your pick at night is just a suspicion."),
  },
  spy: {
    name: _("Spy"),
    withArticle: _("a Spy"),
    task: _("At night, pick someone to deport who is not a Spy. By day, seem innocent."),
  },
  diplomat: {
    name: _("Diplomat"),
    withArticle: _("the Diplomat"),
    task: _("At night, pick someone to shield from the Spies. You may pick yourself."),
  },
  investigator: {
    name: _("Investigator"),
    withArticle: _("the Special Investigator"),
    task: _("At night, pick someone else to investigate. If they are a Spy, they are out."),
  },
  moderator: {
    name: _("Moderator"),
    withArticle: _("the Moderator"),
    task: _("Read the script aloud, and move the game on. Only you see every role and pick."),
  },
};

/**
 * @param {string} role
 * @param {Table} table
 */
export function taskOf(role, table) {
  const sleeps = role === "ambassador" && table.options.night === "called";
  return sleeps ? _("Find the Spies, and vote them out. At night you sleep.") : ROLES[role].task;
}

/** @type {Record<string, string>} */
const RANK_MARKS = { jack: _("J"), queen: _("Q"), king: _("K"), ace: _("A") };

/** @param {string} name */
function icon(name) {
  return sprite(`${SPRITE}#${name}`, "icon");
}

/** @param {string} role */
export function rolePortrait(role) {
  return h("span", { class: "role-portrait", "data-role": role }, sprite(`${SPRITE}#role-${role}`));
}

/** @param {string} card Such as "hearts-king". */
export function cardIndex(card) {
  const [suit, rank] = card.split("-");
  return h(
    "span",
    { class: "card-index", "data-suit": suit },
    RANK_MARKS[rank] ?? rank,
    icon(`suit-${suit}`),
  );
}

/**
 * @param {string} role
 * @param {string | null} card
 */
export function roleCard(role, card) {
  return h(
    "div",
    { class: "role-card" },
    card && cardIndex(card),
    rolePortrait(role),
    h("b", {}, ROLES[role].name),
  );
}
