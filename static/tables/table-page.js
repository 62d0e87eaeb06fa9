/** Everything on a table's page, drawn from the table as this viewer may see it. */

import { HintBar } from "../learning/hint-bar.js";
import { byId } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Chat } from "./chat.js";
import { showVoteBanner } from "./clock-votes.js";
import { Heading } from "./heading.js";
import { HistoryView } from "./history.js";
import { openMenu } from "./menu.js";
import { Panel } from "./panel.js";
import { describeTableEvent, showsTurn } from "./players.js";
import { openQueueDialog } from "./queued-moves.js";
import { Reporting } from "./reporting.js";
import { Results } from "./results.js";
import { ScorepadView } from "./scorepad.js";
import { SlowPlay } from "./slow-play.js";
import { hasEnded } from "./status.js";
import { announce, toast } from "./toasts.js";
import { WaitingRoom } from "./waiting-room.js";

/** @import { Api } from "./api.js" */
/** @import { InitialData, Game, GameEvent, Moves, Table } from "./types.js" */

export class TablePage {
  #heading = new Heading();

  /**
   * @param {InitialData} initialData
   * @param {Api} api
   * @param {Game} game
   * @param {Moves} moves
   */
  constructor(initialData, api, game, moves) {
    this.table = initialData.table;
    this.title = document.title;
    this.api = api;
    this.game = game;
    this.board = game.createBoard(byId("board"), { moves, api });
    this.waitingRoom = new WaitingRoom(byId("waiting-room"), initialData, api, game);
    const startQueuedMove = () =>
      this.board.startQueuedMove?.() || openQueueDialog(this.table, game, api);
    this.slowPlay = new SlowPlay(initialData, api, game, startQueuedMove);
    this.results = new Results(byId("results"), api, game, initialData);
    this.hintBar = new HintBar(initialData, api, game, this.board);
    const pads = [byId("scores"), this.results.scorepad];
    this.scorepad = game.scoring && new ScorepadView(pads, api, game, game.scoring);
    this.tabInPlay = game.scoring ? "scores" : "chat";
    this.history = new HistoryView(byId("history"), api, game);
    /** @type {Panel} */
    this.panel = new Panel((tab) => {
      if (tab === "history") this.history.show(this.table);
      if (tab === "chat") this.chat.scrollToEnd();
    });
    /** @type {Reporting} */
    const reporting = new Reporting(initialData.table.id, initialData.csrf, () =>
      this.chat.reload(),
    );
    this.chat = new Chat(api, this.panel, game, this.board, reporting);
    const talking = initialData.table.status === "open" || initialData.table.result || hasDraft();
    this.panel.select(talking ? "chat" : this.tabInPlay);
    byId("open-menu").addEventListener("click", () =>
      openMenu(this.table, api, initialData.invitation, reporting, startQueuedMove),
    );
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  tell(event, table) {
    const news = describeTableEvent(event, table);
    if (news) toast(news);
    const sentence = news ?? this.game.describe(event, table);
    if (sentence) announce(sentence);
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  animate(event, table) {
    this.#showSection("board");
    if (this.table.status === "open" || this.#heading.isBlank)
      this.#heading.show(this.#subtitle(table));
    return this.board.animate(event, table);
  }

  /** @param {Table} table */
  show(table) {
    const before = this.table;
    this.table = table;
    this.hintBar.show(table);
    if (table.status === "open") {
      this.#showSection("waiting-room");
      this.waitingRoom.show(table);
      this.#announceArrivals(before, table);
    } else if (hasEnded(table)) {
      this.#showSection("results");
      this.results.show(table);
      if (before.status !== table.status && !isTyping())
        document.getElementById("verdict")?.focus();
    } else {
      this.#showSection("board");
      this.board.show(table);
      // Leave alone a drawer that someone has opened, and a chat that they are writing in.
      const inUse = this.panel.isDrawerOpen || isTyping() || hasDraft();
      if (before.status === "open" && !inUse) this.panel.select(this.tabInPlay);
    }
    this.#heading.show(this.#subtitle(table));
    document.title = showsTurn(table, this.game) ? `${_("Your turn")} · ${this.title}` : this.title;
    showVoteBanner(table, this.api);
    this.slowPlay.show(table);
    this.scorepad?.show(table);
    this.chat.show(table);
    if (this.panel.isShowing("history")) this.history.show(table);
  }

  /** @param {Table} table */
  #subtitle(table) {
    if (table.status === "open") return _("Waiting to start");
    if (hasEnded(table)) return _("Game over");
    const progress = this.game.progress(table);
    return table.seat === null ? _("Watching · %(progress)s", { progress }) : progress;
  }

  /**
   * @param {Table} before
   * @param {Table} table
   */
  #announceArrivals(before, table) {
    for (const { name } of table.players) {
      const known = before.players.some((player) => player.name === name);
      if (!known) announce(_("%(name)s sits down.", { name }));
    }
  }

  /** @param {string} shown */
  #showSection(shown) {
    for (const id of ["waiting-room", "board", "results"]) byId(id).hidden = id !== shown;
  }
}

function isTyping() {
  return document.activeElement?.matches("#chat input") ?? false;
}

function hasDraft() {
  return Boolean(byId("chat-form").querySelector("input")?.value);
}
