/** Shows a frame on the game's own board, with its sentences and any secrets beside it. */

import { byId, h } from "../site/dom.js";
import { _, listOf } from "../site/i18n.js";
import { describeTableEvent, isPerson, nameAt } from "../tables/players.js";
import { resultHeadline } from "../tables/standings.js";
import { hasEnded } from "../tables/status.js";

/** @import { Board, Game, GameEvent, Review, Table } from "../tables/types.js" */
/** @import { Frame } from "../tables/api-types.js" */

export class FrameRenderer {
  /** @type {Board | null} */
  #board = null;
  #animating = false;

  /**
   * @param {Table} liveTable
   * @param {Game} game
   * @param {Review} review
   */
  constructor(liveTable, game, review) {
    this.liveTable = liveTable;
    this.game = game;
    this.review = review;
  }

  /**
   * Draws a frame at once. It builds a new board, since a board remembers what it has shown.
   * @param {Frame} frame
   * @param {number | null} seat
   */
  jumpTo(frame, seat) {
    const table = this.#tableAt(frame, seat);
    const root = h("div", { id: "board", class: "board" });
    byId("board").replaceWith(root);
    this.#animating = false;
    this.#board = this.game.createBoard(root, null);
    this.#board.show(table);
    this.#showCommentary(frame, table);
  }

  /**
   * Animates to the frame after the one shown. If an animation is still running, it jumps instead.
   * @param {Frame} frame
   * @param {number | null} seat
   */
  async advance(frame, seat) {
    const [board, table] = [this.#board, this.#tableAt(frame, seat)];
    if (!board || this.#animating) return this.jumpTo(frame, seat);
    this.#animating = true;
    this.#showCommentary(frame, table);
    for (const event of frame.events.filter(({ audience }) => !audience)) {
      await board.animate(event, table).catch(reportError);
      if (board !== this.#board) return;
    }
    this.#animating = false;
    board.show(table);
  }

  /**
   * Builds the `Table` that a board would have been given at this frame.
   * @param {Frame} frame
   * @param {number | null} seat
   * @returns {Table}
   */
  #tableAt({ view, secrets, cursor, result, resigned, away }, seat) {
    const players = this.liveTable.players.map((player) => {
      const then = {
        resigned: resigned.includes(player.seat),
        away: away.includes(player.seat) ? "away" : null,
      };
      return { ...player, ...then, bot: !isPerson(player) || then.resigned || then.away !== null };
    });
    return {
      ...this.liveTable,
      ...{ players, seat, cursor, result, prompts: [], asking: [], deadline: null, timer: null },
      status: result ? "finished" : "playing",
      // Keep hiding secrets while a room's game runs, since a neighbour can see the phone.
      room: this.liveTable.room && !hasEnded(this.liveTable),
      bot_speed: "normal",
      view: this.review.replayView?.(view, secrets) ?? view,
    };
  }

  /**
   * @param {Frame} frame
   * @param {Table} table
   */
  #showCommentary({ events, secrets }, table) {
    byId("subtitle").textContent = table.result ? _("Game over") : this.game.progress(table);
    const told = events.map((event) => this.#line(event, table)).filter((line) => line !== null);
    const verdict = table.result ? [h("li", {}, h("b", {}, resultHeadline(table, this.game)))] : [];
    byId("told").replaceChildren(...verdict, ...told);
    const rows = (secrets ?? []).flatMap((own, seat) => {
      const shown = this.review.secretsOf?.(own, seat, table) ?? [];
      return shown.length > 0 ? [h("dt", {}, nameAt(table, seat)), h("dd", {}, shown)] : [];
    });
    byId("secrets").replaceChildren(rows.length > 0 ? h("dl", {}, rows) : "");
    byId("commentary").classList.toggle("with-secrets", rows.length > 0);
    byId("commentary").scrollTop = 0;
  }

  /**
   * An event's line in the commentary. A secret event is worded as one of its audience saw it.
   * @param {GameEvent} told
   * @param {Table} table
   */
  #line({ audience, ...event }, table) {
    const seat = audience?.includes(event.seat) ? event.seat : audience?.[0];
    const heard = audience ? { ...table, seat } : table;
    const describe = this.review.describe ?? this.game.describe;
    const sentence = describeTableEvent(event, heard) ?? describe(event, heard);
    if (!sentence) return null;
    if (!audience) return h("li", {}, sentence);
    const names = listOf(audience.map((/** @type {number} */ each) => nameAt(table, each)));
    return h("li", {}, h("span", { class: "hint" }, _("To %(names)s:", { names })), " ", sentence);
  }
}
