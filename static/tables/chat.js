/** The chat tab. */

import { byId, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { ignoreRefusal } from "./api.js";
import { narrate, toast } from "./notices.js";

/** @import { Api } from "./api.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Board, Game, Message, Table } from "./types.js" */

export class Chat {
  /** @type {Map<string, Message>} */
  #messages = new Map();
  #loaded = false;
  #ended = false;
  /** @type {number | null} */
  #seat = null;

  /**
   * @param {Api} api
   * @param {Panel} panel
   * @param {Game} game
   * @param {Board} board
   */
  constructor(api, panel, game, board) {
    this.game = game;
    this.board = board;
    this.api = api;
    this.panel = panel;
    const form = /** @type {HTMLFormElement} */ (byId("chat-form"));
    const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = input.value;
      input.value = "";
      if (text.trim() && !(await api.attempt("/messages", { text }))) input.value ||= text;
    });
  }

  /** @param {Table} table */
  show(table) {
    const ended = table.status === "finished" || table.status === "abandoned";
    const playing = table.cursor > 0 && this.game.chatNote?.(table);
    const note =
      table.seat === null
        ? _("Players will read what spectators say only after the game.")
        : playing;
    byId("chat-note").hidden = ended || !note;
    byId("chat-note").textContent = note || "";
    // The end of the game opens every channel.
    if (ended && !this.#ended && this.#loaded) this.reload();
    this.#ended = ended;
    this.#seat = table.seat;
  }

  reload() {
    this.api.list("/messages").then((messages) => {
      const missed = messages.some(({ id }) => !this.#messages.has(id));
      if (missed && this.#loaded && !this.panel.isShowing("chat")) this.panel.flag("chat");
      for (const message of messages) this.#messages.set(message.id, message);
      this.#loaded = true;
      const inOrder = [...this.#messages.values()].sort((a, b) => a.at.localeCompare(b.at));
      byId("chat-lines").replaceChildren(...inOrder.map(lineOf));
      this.scrollToEnd();
    }, ignoreRefusal);
  }

  /** @param {Message} message */
  add(message) {
    if (this.#messages.has(message.id)) return;
    this.#messages.set(message.id, message);
    const lines = byId("chat-lines");
    const atEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
    lines.append(lineOf(message));
    if (atEnd || message.seat === this.#seat) this.scrollToEnd();
    const said = `${message.name}: ${message.text}`;
    narrate(said);
    this.board.hear?.(message);
    if (this.panel.isShowing("chat")) return;
    this.panel.flag("chat");
    if (!this.board.hear || byId("board").hidden) toast(said, "speech");
  }

  scrollToEnd() {
    const lines = byId("chat-lines");
    lines.scrollTop = lines.scrollHeight;
  }
}

/** @param {Message} message */
function lineOf(message) {
  const notes = [
    message.guest && _("guest"),
    message.seat === null && _("watching"),
    message.seat !== null && message.channel !== "table" && _("out"),
  ].filter(Boolean);
  return h(
    "li",
    { title: new Date(message.at).toLocaleString() },
    h("strong", {}, h("bdi", {}, message.name)),
    notes.length > 0 && h("span", { class: "hint" }, ` (${notes.join(", ")})`),
    " ",
    h("bdi", {}, message.text),
  );
}
