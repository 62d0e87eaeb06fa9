/**
 * The strip above the board that shows tips and hints. It is in the page's flow, so that it covers
 * nothing.
 */

import { button, byId, h } from "../site/dom.js";
import { _, listOf } from "../site/i18n.js";
import { announce, showError, showInfo } from "../tables/toasts.js";
import { BotHold } from "./bot-hold.js";

/** @import { Api } from "../tables/api.js" */
/** @import { Board, InitialData, Game, Table } from "../tables/types.js" */
/** @import { Hint } from "./types.js" */

export class HintBar {
  #strip = byId("guide");
  #hintButton = byId("ask-hint");
  #text = h("p");
  #next = button(_("Next"), () => this.#nextTip(), { class: "primary" });
  #close = h(
    "button",
    { type: "button", class: "icon-button dismiss", onclick: () => this.#dismiss() },
    "×",
  );
  /** @type {import("./coach.js").Coach | undefined} */
  #coach;
  /** @type {{prompt: string, text: string} | null} */
  #hint = null;
  #requesting = false;
  #announced = "";

  /**
   * @param {InitialData} initialData
   * @param {Api} api
   * @param {Game} game
   * @param {Board} board
   */
  constructor(initialData, api, game, board) {
    this.board = board;
    this.table = initialData.table;
    this.hasHints = initialData.game.hints;
    this.api = api;
    this.game = game;
    this.#strip.append(this.#text, this.#next, this.#close);
    this.#hintButton.addEventListener("click", () => this.#requestHint());
    this.hold = new BotHold(api, this.table);
    if (initialData.guided) void this.#loadCoach();
    // The browser that was being coached may have left the game held.
    else this.hold.set(false, this.table);
  }

  /** @param {Table} table */
  show(table) {
    this.table = table;
    this.#hintButton.hidden = !(this.hasHints && table.status === "playing" && isPractice(table));
    this.#hintButton.classList.toggle("lit", table.prompts.length > 0);
    if (!table.prompts.some(({ key }) => key === this.#hint?.prompt)) this.#hint = null;
    this.#draw();
  }

  async #loadCoach() {
    const [{ Coach }, tutorial] = await Promise.all([import("./coach.js"), this.game.tutorial?.()]);
    this.#coach = tutorial && new Coach(tutorial, this.table.id);
    this.#draw();
  }

  #draw() {
    const focused = document.activeElement;
    this.#coach?.observe(this.table);
    if (this.#coach) this.hold.set(this.#coach.isSpeaking, this.table);
    const words = this.#hint
      ? { text: this.#hint.text, isTip: true, onward: undefined }
      : this.#coach?.textFor(this.table);
    this.#strip.hidden = !words;
    this.#strip.classList.toggle("speaking", Boolean(words?.isTip));
    this.#text.textContent = words?.text ?? "";
    this.#next.hidden = !words?.onward;
    this.#next.textContent = words?.onward ?? "";
    const closes = this.#hint ? _("Close the hint") : _("Dismiss the coach");
    this.#close.setAttribute("aria-label", closes);
    if (words?.isTip && words.text !== this.#announced) {
      this.#announced = words.text;
      announce(words.text);
    }
    const lostFocus = this.#strip.contains(focused) && focused?.closest("[hidden]");
    if (lostFocus) (this.#hintButton.hidden ? byId("open-menu") : this.#hintButton).focus();
  }

  #nextTip() {
    this.#coach?.next();
    this.#draw();
  }

  #dismiss() {
    if (this.#hint) this.#hint = null;
    else this.#coach?.dismiss();
    this.#draw();
  }

  async #requestHint() {
    const [prompt] = this.table.prompts;
    if (!prompt) return showInfo(_("There is nothing for you to decide just now."));
    if (this.#requesting) return;
    this.#requesting = true;
    this.#hintButton.setAttribute("aria-busy", "true");
    try {
      const path = `/hint?prompt=${encodeURIComponent(prompt.key)}`;
      /** @type {Hint | undefined} */
      const hint = await this.api.request("GET", path).catch((error) => showError(error.message));
      if (!hint) return;
      const tutorial = await this.game.tutorial?.();
      const move = tutorial?.instruct(hint.choice, prompt, this.table) ?? `${listOf(hint.choice)}.`;
      this.#hint = { prompt: hint.prompt, text: `${move} ${hint.reason}` };
      this.#announced = "";
      this.show(this.table);
      if (this.#hint) this.board.suggest?.(prompt, hint.choice);
    } finally {
      this.#requesting = false;
      this.#hintButton.removeAttribute("aria-busy");
    }
  }
}

/**
 * Whether the viewer plays only against bots, in a game that counts for nothing.
 * @param {Table} table
 */
function isPractice({ players, seat, rated, campaign }) {
  const others = players.filter((player) => player.seat !== seat);
  const allBots = others.every(({ bot, away, resigned }) => bot && !away && !resigned);
  return seat !== null && allBots && !rated && !campaign;
}
