/** The strip that tells a returning player what they missed and cannot see on the table. */

import { byId, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { dismissButton } from "./fields.js";
import { describeTableEvent } from "./players.js";

/** @import { Game, GameEvent, Table } from "./types.js" */

// Events of any game that leave no trace on the table. The seats show who is away or has resigned.
const TRACELESS = new Set(["timed_out", "seat_moved", "advanced", "clock_live", "clock_slow"]);

/**
 * @param {GameEvent[]} missed
 * @param {Table} table
 * @param {Game} game
 * @param {boolean} wasReplaced Whether a bot has been playing the viewer's seat.
 */
export function showRecap(missed, table, game, wasReplaced) {
  const news = missed.filter(({ type }) => TRACELESS.has(type));
  const play = missed.filter(({ type }) => game.recapped?.has(type));
  const sentences = [
    wasReplaced && _("A bot played for you while you were away. The seat is yours again."),
    ...new Set(news.map((event) => describeTableEvent(event, table))),
    // Newest first, since the strip has room for only a few lines.
    ...play.reverse().map((event) => game.describe(event, table)),
  ];
  const lines = sentences.filter(Boolean).map((sentence) => h("li", {}, sentence));
  // Show no recap in a room, where others can see this phone.
  if (lines.length === 0 || table.room) return;
  const title = _("Since you were last here");
  const list = h("ul", { class: "recap", tabindex: "0", "aria-label": title }, lines);
  byId("recap").replaceChildren(
    h("div", { role: "status" }, h("strong", {}, title), list),
    dismissButton(hideRecap),
  );
  byId("recap").hidden = false;
}

export function hideRecap() {
  byId("recap").hidden = true;
}
