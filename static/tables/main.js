/** The table page's entry point: it connects the page to the socket and the API. */

import { keepDisplayOn } from "../room/wake-lock.js";
import { byId } from "../site/dom.js";
import { Api, ignoreRefusal, Refusal, randomId } from "./api.js";
import { Connection } from "./connection.js";
import { Countdown } from "./countdown.js";
import { Notices } from "./notices.js";
import { Outbox } from "./outbox.js";
import { Playback } from "./playback.js";
import { showsTurn } from "./players.js";
import { withSounds } from "./sounds.js";
import { cannotBeDrawn } from "./status.js";
import { TablePage } from "./table-page.js";
import { fadeServerMessages } from "./toasts.js";

/** @import { InitialData, Game, GameEvent, Table } from "./types.js" */

/** @type {InitialData} */
const initialData = JSON.parse(byId("boot").textContent ?? "");
const supplied = await import(byId("game-module").getAttribute("href") ?? "");
/**
 * @type {Game} Without `scoring` if the game has no scores, since the generic module always exports
 *   it.
 */
const game = { ...supplied, scoring: initialData.game.scored ? supplied.scoring : undefined };

let latest = initialData.table;

const api = new Api(`/tables/${latest.id}`, initialData.csrf);
const countdown = new Countdown(Date.parse(initialData.now));
/** @type {Outbox} */
const outbox = new Outbox(
  latest,
  (frame) => connection.send(frame),
  () => playback.busy || page.show(latest),
);
const page = new TablePage(initialData, api, game, outbox);
const notices = new Notices(latest, initialData.csrf);
const playback = new Playback(withSounds(page, game));
/** @type {Connection} */
const connection = new Connection(`tables/${latest.id}`, {
  cursor: () => latest.cursor,
  clock(serverNow) {
    countdown.setClock(serverNow);
    page.slowPlay.caughtUp(latest);
  },
  frame(frame) {
    if (frame.type === "table") update(frame.table, frame.events);
    else if (frame.type === "message") page.chat.add(frame.message);
    else if (frame.type === "notices") notices.arrived(frame.unread);
    else if (frame.type === "ack" || frame.type === "error") outbox.handleReply(frame);
  },
  opened() {
    byId("offline").hidden = true;
    outbox.resend();
    page.chat.reload();
  },
  lost() {
    byId("offline").hidden = false;
    // Ask over HTTP whether this browser is still let in, since a refused socket gives no reason.
    api.request("GET", "/scorepad").catch((error) => {
      if (error instanceof Refusal && [401, 403, 404].includes(error.status)) reloadSoon();
      else ignoreRefusal(error);
    });
  },
});

/**
 * @param {Table} table
 * @param {GameEvent[]} events
 */
function update(table, events) {
  if (cannotBeDrawn(table)) return reloadSoon();
  // Reload if the seat changed, as from another tab, since events are numbered for each seat.
  if (table.seat !== latest.seat && latest.cursor > 0) return location.reload();
  if (table.room && table.rematch && !latest.rematch)
    return location.assign(`/tables/${table.rematch}`);
  if (table.room) keepDisplayOn();
  latest = table;
  outbox.followSeat(table);
  notices.show(table);
  countdown.show(table, showsTurn(table, game));
  page.history.remember(events);
  page.slowPlay.remember(events);
  if (table.status !== "open") page.board.onUpdate?.(table);
  playback.add(table, events);
}

/** Reloads the page, but no sooner than three seconds after it loaded, to avoid a tight loop. */
function reloadSoon() {
  setTimeout(() => location.reload(), 3_000 - performance.now());
}

fadeServerMessages();
update(initialData.table, initialData.opening);
connection.start();

// `?sit` asks for a seat. It marks someone who left an invitation to log in or sign up.
const invited = location.search === "?sit";
if (invited) history.replaceState(null, "", location.pathname);

// Every browser at the table sends entropy of its own, so that the server cannot pick the deal.
if (latest.status === "open" && (invited || latest.seat !== null)) {
  api.request("POST", "/join", { entropy: randomId() }).catch(ignoreRefusal);
}
