/** The strip above the board, for the coach and for hints. It takes room, and so covers nothing. */

import { button, byId, h } from "../site/dom.js";
import { _, listOf } from "../site/i18n.js";
import { inform, narrate, warn } from "../tables/notices.js";

/** @import { Api } from "../tables/api.js" */
/** @import { Board, Boot, Game, Table } from "../tables/types.js" */
/** @import { Hint } from "./types.js" */

export class Guide {
  #strip = byId("guide");
  #bulb = byId("ask-hint");
  #words = h("p");
  #next = button(_("Next"), () => this.#goOn(), { class: "primary" });
  #close = h("button", { type: "button", class: "icon-button", onclick: () => this.#shut() }, "×");
  /** @type {import("./coach.js").Coach | undefined} */
  #coach;
  /** @type {{prompt: string, text: string} | null} */
  #hint = null;
  #asking = false;
  #narrated = "";

  /**
   * @param {Boot} boot
   * @param {Api} api
   * @param {Game} game
   * @param {Board} board
   */
  constructor(boot, api, game, board) {
    this.board = board;
    this.table = boot.table;
    this.hasHints = boot.game.hints;
    this.api = api;
    this.game = game;
    this.#strip.append(this.#words, this.#next, this.#close);
    this.#bulb.addEventListener("click", () => this.#ask());
    if (boot.guided) void this.#hireCoach();
  }

  /** @param {Table} table */
  show(table) {
    this.table = table;
    this.#bulb.hidden = !(this.hasHints && table.status === "playing" && isPractice(table));
    this.#bulb.classList.toggle("lit", table.prompts.length > 0);
    if (!table.prompts.some(({ key }) => key === this.#hint?.prompt)) this.#hint = null;
    this.#draw();
  }

  async #hireCoach() {
    const [{ Coach }, tutorial] = await Promise.all([import("./coach.js"), this.game.tutorial?.()]);
    this.#coach = tutorial && new Coach(tutorial, this.table.id);
    this.#draw();
  }

  #draw() {
    const focused = document.activeElement;
    const words = this.#hint
      ? { text: this.#hint.text, isTip: true, hasNext: false }
      : this.#coach?.wordsFor(this.table);
    this.#strip.hidden = !words;
    this.#strip.classList.toggle("speaking", Boolean(words?.isTip));
    this.#words.textContent = words?.text ?? "";
    this.#next.hidden = !words?.hasNext;
    this.#close.ariaLabel = this.#hint ? _("Close the hint") : _("Dismiss the coach");
    if (words?.isTip && words.text !== this.#narrated) {
      this.#narrated = words.text;
      narrate(words.text);
    }
    const lostFocus = this.#strip.contains(focused) && focused?.closest("[hidden]");
    if (lostFocus) (this.#bulb.hidden ? byId("open-menu") : this.#bulb).focus();
  }

  #goOn() {
    this.#coach?.next();
    this.#draw();
  }

  #shut() {
    if (this.#hint) this.#hint = null;
    else this.#coach?.dismiss();
    this.#draw();
  }

  async #ask() {
    const [prompt] = this.table.prompts;
    if (!prompt) return inform(_("There is nothing for you to decide just now."));
    if (this.#asking) return;
    this.#asking = true;
    this.#bulb.ariaBusy = "true";
    try {
      const path = `/hint?prompt=${encodeURIComponent(prompt.key)}`;
      /** @type {Hint | undefined} */
      const hint = await this.api.request("GET", path).catch((error) => warn(error.message));
      if (!hint) return;
      const tutorial = await this.game.tutorial?.();
      const move = tutorial?.instruct(hint.choice, prompt, this.table) ?? `${listOf(hint.choice)}.`;
      this.#hint = { prompt: hint.prompt, text: `${move} ${hint.reason}` };
      this.#narrated = "";
      this.show(this.table);
      if (this.#hint) this.board.suggest?.(prompt, hint.choice);
    } finally {
      this.#asking = false;
      this.#bulb.ariaBusy = null;
    }
  }
}

/** @param {Table} table */
function isPractice({ players, seat, rated, campaign }) {
  const others = players.filter((player) => player.seat !== seat);
  const allBots = others.every(({ bot, away, resigned }) => bot && !away && !resigned);
  return seat !== null && allBots && !rated && !campaign;
}
