/** The chat tab. */

import { byId, h } from "../site/dom.js";
import { _, dayAndTime } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { ignoreRefusal, Refusal } from "./api.js";
import { ChatDraft } from "./chat-draft.js";
import { isPerson } from "./players.js";
import { hasEnded } from "./status.js";
import { announce, toast } from "./toasts.js";

/** @import { Api } from "./api.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Board, Game, Message, Table } from "./types.js" */

// A message that follows a silence this long shows its time.
const TIMESTAMP_GAP = 30 * 60_000;

export class Chat {
  /** @type {Map<string, Message>} */
  #messages = new Map();
  #loaded = false;
  #ended = false;
  #lastSpokenAt = Date.now();
  /** @type {Table | null} */
  #table = null;

  /**
   * @param {Api} api
   * @param {Panel} panel
   * @param {Game} game
   * @param {Board} board
   * @param {import("./reporting.js").Reporting} reporting
   */
  constructor(api, panel, game, board, reporting) {
    this.reporting = reporting;
    this.game = game;
    this.board = board;
    this.api = api;
    this.panel = panel;
    const form = /** @type {HTMLFormElement} */ (byId("chat-form"));
    const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    // On a phone the chat covers the toasts, so a refusal is shown by the field.
    const refused = h("p", { class: "errorlist", role: "alert" });
    const draft = new ChatDraft(api);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = input.value;
      input.value = "";
      refused.remove();
      try {
        if (text.trim()) await api.request("POST", "/messages", { text });
        draft.save();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        input.value ||= text;
        refused.textContent = error.message;
        form.before(refused);
      }
    });
  }

  /** @param {Table} table */
  show(table) {
    const ended = hasEnded(table);
    const playing = table.cursor > 0 && this.game.chatNote?.(table);
    const note =
      table.seat === null
        ? _("Players will read what spectators say only after the game.")
        : playing;
    byId("chat-note").hidden = ended || !note;
    byId("chat-note").textContent = note || "";
    // Reload after a moderator's edit, and at the end of the game, which opens every channel.
    const edited = table.chat_edits !== this.#table?.chat_edits;
    if (((ended && !this.#ended) || edited) && this.#loaded) this.reload();
    this.#ended = ended;
    this.#table = table;
  }

  reload() {
    const earlier = [...this.#messages.keys()];
    this.api.list("/messages").then((messages) => {
      const missed = messages.some(({ id }) => !this.#messages.has(id));
      if (missed && this.#loaded && !this.panel.isShowing("chat")) this.panel.markUnread("chat");
      // Drop the old messages, some of which may now be hidden or muted. Keep any that came during
      // the request.
      for (const id of earlier) this.#messages.delete(id);
      for (const message of messages) this.#messages.set(message.id, message);
      this.#loaded = true;
      const inOrder = [...this.#messages.values()].sort((a, b) => a.at.localeCompare(b.at));
      this.#lastSpokenAt = Date.now();
      byId("chat-lines").replaceChildren(...inOrder.map((each) => this.#lineOf(each)));
      this.scrollToEnd();
    }, ignoreRefusal);
  }

  /** @param {Message} message */
  add(message) {
    if (this.#messages.has(message.id)) return;
    this.#messages.set(message.id, message);
    const lines = byId("chat-lines");
    const atEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
    lines.append(this.#lineOf(message));
    if (atEnd || message.seat === this.#table?.seat) this.scrollToEnd();
    const said = `${message.name}: ${message.text}`;
    announce(said);
    this.board.onMessage?.(message);
    if (this.panel.isShowing("chat")) return;
    this.panel.markUnread("chat");
    if (!this.board.onMessage || byId("board").hidden) toast(said, "speech");
  }

  scrollToEnd() {
    const lines = byId("chat-lines");
    lines.scrollTop = lines.scrollHeight;
  }

  /** @param {Message} message */
  #lineOf(message) {
    const writer = this.#table?.players.find((player) => player.seat === message.seat);
    const fromSeat = writer?.name === message.name;
    const isOwn = fromSeat && writer.seat === this.#table?.seat;
    const ownOrBot = isOwn || (fromSeat && !isPerson(writer));
    const name = h("bdi", {}, message.name);
    const onclick = () => this.reporting.openMessage(message);
    const notes = [
      message.guest && _("guest"),
      message.seat === null && _("watching"),
      message.seat !== null && message.channel !== "table" && _("out"),
    ].filter(Boolean);
    const [at, when] = [Date.parse(message.at), dayAndTime(message.at)];
    const afterGap = Math.abs(at - this.#lastSpokenAt) > TIMESTAMP_GAP;
    this.#lastSpokenAt = at;
    return h(
      "li",
      { title: when },
      afterGap && h("time", { class: "hint", datetime: message.at }, when),
      portrait(message.portrait),
      h(
        "div",
        { class: isOwn ? "said own" : "said" },
        ownOrBot
          ? h("strong", {}, name)
          : h(
              "button",
              { type: "button", class: "writer", "aria-haspopup": "dialog", onclick },
              name,
            ),
        notes.length > 0 && h("span", { class: "hint" }, ` (${notes.join(", ")})`),
        " ",
        h("bdi", {}, message.text),
      ),
    );
  }
}
