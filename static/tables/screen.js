/** Everything on a table's page, drawn from the table as this viewer may see it. */

import { Guide } from "../learning/guide.js";
import { byId } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { showAgreements } from "./adjourning.js";
import { Chat } from "./chat.js";
import { Heading } from "./heading.js";
import { HistoryView } from "./history.js";
import { openMenu } from "./menu.js";
import { narrate, toast } from "./notices.js";
import { Panel } from "./panel.js";
import { openPlanner } from "./planning.js";
import { showsTurn, tableNews } from "./players.js";
import { Protection } from "./protection.js";
import { Results } from "./results.js";
import { Returning } from "./returning.js";
import { ScorepadView } from "./scorepad.js";
import { hasEnded } from "./status.js";
import { WaitingRoom } from "./waiting-room.js";

/** @import { Api } from "./api.js" */
/** @import { Boot, Game, GameEvent, Moves, Table } from "./types.js" */

export class Screen {
  #heading = new Heading();

  /**
   * @param {Boot} boot
   * @param {Api} api
   * @param {Game} game
   * @param {Moves} moves
   */
  constructor(boot, api, game, moves) {
    this.table = boot.table;
    this.title = document.title;
    this.api = api;
    this.game = game;
    this.board = game.createBoard(byId("board"), { moves, api });
    this.waitingRoom = new WaitingRoom(byId("waiting-room"), boot, api, game);
    const plan = () => this.board.plan?.() || openPlanner(this.table, game, api);
    this.returning = new Returning(boot, api, game, plan);
    this.results = new Results(byId("results"), api, game, boot);
    this.guide = new Guide(boot, api, game, this.board);
    const pads = [byId("scores"), this.results.scorepad];
    this.scorepad = game.scoring && new ScorepadView(pads, api, game, game.scoring);
    this.tabInPlay = game.scoring ? "scores" : "chat";
    this.history = new HistoryView(byId("history"), api, game);
    /** @type {Panel} */
    this.panel = new Panel((tab) => {
      if (tab === "history") this.history.show(this.table);
      if (tab === "chat") this.chat.scrollToEnd();
    });
    /** @type {Protection} */
    const protection = new Protection(boot.table.id, boot.csrf, () => this.chat.reload());
    this.chat = new Chat(api, this.panel, game, this.board, protection);
    this.panel.select(boot.table.status === "open" || boot.table.result ? "chat" : this.tabInPlay);
    byId("open-menu").addEventListener("click", () =>
      openMenu(this.table, api, boot.invitation, protection, plan),
    );
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  tell(event, table) {
    const news = tableNews(event, table);
    if (news) toast(news);
    const sentence = news ?? this.game.describe(event, table);
    if (sentence) narrate(sentence);
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  animate(event, table) {
    this.#stage("board");
    if (this.table.status === "open" || this.#heading.isBlank)
      this.#heading.show(this.#subtitle(table));
    return this.board.animate(event, table);
  }

  /** @param {Table} table */
  show(table) {
    const before = this.table;
    this.table = table;
    this.guide.show(table);
    if (table.status === "open") {
      this.#stage("waiting-room");
      this.waitingRoom.show(table);
      this.#tellOfArrivals(before, table);
    } else if (hasEnded(table)) {
      this.#stage("results");
      this.results.show(table);
      if (before.status !== table.status && !isTyping())
        document.getElementById("verdict")?.focus();
    } else {
      this.#stage("board");
      this.board.show(table);
      if (before.status === "open" && !isTyping()) this.panel.select(this.tabInPlay);
    }
    this.#heading.show(this.#subtitle(table));
    document.title = showsTurn(table, this.game) ? `${_("Your turn")} · ${this.title}` : this.title;
    showAgreements(table, this.api);
    this.returning.show(table);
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
  #tellOfArrivals(before, table) {
    for (const { name } of table.players) {
      const known = before.players.some((player) => player.name === name);
      if (!known) narrate(_("%(name)s sits down.", { name }));
    }
  }

  /** @param {string} shown */
  #stage(shown) {
    for (const id of ["waiting-room", "board", "results"]) byId(id).hidden = id !== shown;
  }
}

function isTyping() {
  return document.activeElement?.matches("#chat input") ?? false;
}
