/** Picks the tip to show in a guided game, and remembers which tips have been shown. */

import { _ } from "../site/i18n.js";

/** @import { Table, Tutorial } from "./types.js" */

/**
 * @typedef {{name: string, text: string, prompt?: string}} ActiveTip `prompt` is the key of the
 *   first prompt that was open while it showed.
 */

export class Coach {
  /** @type {{said: string[], saying: ActiveTip | null, dismissed: boolean}} */
  #memory = { said: [], saying: null, dismissed: false };

  /**
   * @param {Tutorial} tutorial
   * @param {string} tableId
   */
  constructor(tutorial, tableId) {
    this.tutorial = tutorial;
    this.storageKey = `coach-${tableId}`;
    try {
      Object.assign(this.#memory, JSON.parse(localStorage.getItem(this.storageKey) ?? "{}"));
    } catch {
      // Where storage is refused, a reload begins the tips again.
    }
  }

  /**
   * The text to show now. A tip stays while it applies, until the player moves or asks for the
   * next.
   * @param {Table} table
   * @returns {{text: string, isTip: boolean, hasNext: boolean} | null}
   */
  textFor(table) {
    const { tips, goal, farewell } = this.tutorial;
    const memory = this.#memory;
    if (memory.dismissed || table.status === "abandoned") return null;
    if (table.result) return { text: farewell, isTip: true, hasNext: false };
    const waiting = Object.keys(tips).filter(
      (name) => !memory.said.includes(name) && tips[name](table),
    );
    if (!this.#tipStillApplies(table)) {
      const name = waiting.shift();
      memory.saying = name ? { name, text: tips[name](table) || "" } : null;
      if (name) memory.said.push(name);
    }
    if (memory.saying) memory.saying.prompt ??= table.prompts[0]?.key;
    this.#save();
    if (memory.saying)
      return { text: memory.saying.text, isTip: true, hasNext: waiting.length > 0 };
    const text = _("%(goal)s Stuck? The bulb above gives a hint.", { goal: goal(table) });
    return { text, isTip: false, hasNext: false };
  }

  next() {
    this.#memory.saying = null;
  }

  dismiss() {
    this.#memory.dismissed = true;
    this.#save();
  }

  /** @param {Table} table */
  #tipStillApplies(table) {
    const { saying } = this.#memory;
    if (!saying || this.tutorial.tips[saying.name]?.(table) !== saying.text) return false;
    return !saying.prompt || table.prompts.some(({ key }) => key === saying.prompt);
  }

  #save() {
    try {
      localStorage.setItem(this.storageKey, JSON.stringify(this.#memory));
    } catch {
      // Where storage is refused, the tips are remembered only until a reload.
    }
  }
}
