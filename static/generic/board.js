/** The fallback board: it lists any game's view, and offers buttons for any prompt. */

import { h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { unsentNote } from "../tables/board-helpers.js";
import { formatValue, humanize } from "./format.js";

/** @import { Game, GameEvent, Moves, Prompt, Table } from "../tables/types.js" */

const RECENT_EVENTS = 6;

export class Board {
  #prompts = h("div", { class: "stack" });
  #facts = h("dl", { class: "paper" });
  #recent = h("ol", { class: "paper", "aria-label": _("Lately"), hidden: true });
  /** @type {Map<string, string[]>} What has been chosen so far for each prompt, in order. */
  #chosen = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Moves | null} moves
   * @param {Game["describe"]} describe
   */
  constructor(root, moves, describe) {
    this.moves = moves;
    this.describe = describe;
    const parts = [this.#prompts, this.#facts, this.#recent];
    const label = { tabindex: "0", role: "group", "aria-label": _("The game") };
    root.append(h("div", { class: "generic stack", ...label }, parts));
  }

  /** @param {Table} table */
  show(table) {
    const open = table.prompts.filter((prompt) => !this.moves?.answerTo(prompt));
    const waiting = table.seat === null ? _("The game is on.") : _("Waiting for the others.");
    const resting = table.result ? _("Game over") : waiting;
    const idle = unsentNote(table, this.moves) ?? resting;
    redraw(this.#prompts, [open, idle, [...this.#chosen]], () =>
      open.length > 0
        ? open.map((prompt) => this.#question(prompt, table))
        : [h("p", { class: "instruction" }, idle)],
    );
    const players = table.players.map(({ seat, name }) => `${seat}\u00a0${name}`);
    redraw(this.#facts, [table.view, players], () =>
      [[_("Seats"), players], ...Object.entries(table.view)].map(([name, value]) => [
        h("dt", {}, humanize(String(name))),
        h("dd", {}, formatValue(value)),
      ]),
    );
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  async animate(event, table) {
    const sentence = this.describe(event, table);
    if (!sentence) return;
    this.#recent.hidden = false;
    this.#recent.prepend(h("li", {}, sentence));
    this.#recent.children[RECENT_EVENTS]?.remove();
  }

  /**
   * @param {Prompt} prompt
   * @param {Table} table
   */
  #question(prompt, table) {
    const chosen = (this.#chosen.get(prompt.key) ?? []).filter((item) =>
      prompt.from.includes(item),
    );
    /** @param {string} item */
    const choice = (item) => {
      const place = chosen.indexOf(item) + 1;
      const onclick = () => {
        const next = place ? chosen.filter((other) => other !== item) : [...chosen, item];
        this.#chosen.set(prompt.key, next.slice(-prompt.choose));
        this.show(table);
      };
      const state = { "aria-pressed": String(place > 0), "data-key": `${prompt.key} ${item}` };
      const order = place > 0 && prompt.choose > 1 && h("sup", {}, place);
      return h("button", { type: "button", onclick, ...state }, item, order);
    };
    const send = () => this.moves?.answer(prompt, chosen);
    const state = { disabled: chosen.length < prompt.choose, "data-key": prompt.key };
    const title = _("%(prompt)s: choose %(count)s", {
      prompt: humanize(prompt.type),
      count: prompt.choose,
    });
    return h(
      "section",
      { class: "paper question" },
      h("h2", {}, title),
      h("div", { class: "actions" }, prompt.from.map(choice)),
      h("button", { type: "button", class: "primary", onclick: send, ...state }, _("Confirm")),
    );
  }
}
