/** Keeps a guided game's tips in line, and remembers which the learner has read. */

import { _ } from "../site/i18n.js";
import { Stored } from "../tables/stored.js";

/** @import { Table, Tutorial } from "./types.js" */

/**
 * @typedef {{name: string, text: string, prompt?: string}} UnreadTip `prompt` is the key of the
 *   first prompt that was open while it waited.
 * @typedef {{said: string[], unread: UnreadTip[], dismissed: boolean}} Memory
 */

export class Coach {
  /** @type {Memory} */
  #memory;
  /** @type {Stored<Memory>} */
  #stored;

  /**
   * @param {Tutorial} tutorial
   * @param {string} tableId
   */
  constructor(tutorial, tableId) {
    this.tutorial = tutorial;
    this.#stored = new Stored(`coach-${tableId}`);
    this.#memory = { said: [], unread: [], dismissed: false, ...this.#stored.read() };
  }

  /** Whether a tip is waiting to be read, so that the game should wait too. */
  get isSpeaking() {
    return !this.#memory.dismissed && this.#memory.unread.length > 0;
  }

  /**
   * Lines up the tips that apply to this state. A tip then stays, whatever else happens, until the
   * learner puts it away or makes their move.
   * @param {Table} table
   */
  observe(table) {
    const memory = this.#memory;
    if (memory.dismissed || table.status !== "playing") return;
    /** @param {UnreadTip} tip */
    const isPast = ({ prompt }) => prompt && !table.prompts.some(({ key }) => key === prompt);
    if (memory.unread[0] && isPast(memory.unread[0])) this.next();
    // A tip that the learner played past without seeing comes back when it next applies.
    memory.unread = memory.unread.filter((tip) => !isPast(tip));
    for (const [name, tip] of Object.entries(this.tutorial.tips)) {
      const known = memory.said.includes(name) || memory.unread.some((each) => each.name === name);
      const text = !known && tip(table);
      if (text) memory.unread.push({ name, text });
    }
    for (const tip of memory.unread) tip.prompt ??= table.prompts[0]?.key;
    this.#stored.write(memory);
  }

  /**
   * The text to show now, and the label of the button that puts it away.
   * @param {Table} table
   * @returns {{text: string, isTip: boolean, onward?: string} | null}
   */
  textFor(table) {
    const { goal, farewell } = this.tutorial;
    const { dismissed, unread } = this.#memory;
    if (dismissed || table.status === "abandoned") return null;
    if (table.result) return { text: farewell, isTip: true };
    const onward = unread.length > 1 ? _("Next") : _("Got it");
    if (unread[0]) return { text: unread[0].text, isTip: true, onward };
    const text = _("%(goal)s Stuck? The bulb above gives a hint.", { goal: goal(table) });
    return { text, isTip: false };
  }

  next() {
    const tip = this.#memory.unread.shift();
    if (tip) this.#memory.said.push(tip.name);
    this.#stored.write(this.#memory);
  }

  dismiss() {
    this.#memory.dismissed = true;
    this.#stored.write(this.#memory);
  }
}
