/** Joins a table's page to the server. */

import { stayAwake } from "../room/awake.js";
import { byId } from "../site/dom.js";
import { Api, ignoreRefusal, Refusal, randomId } from "./api.js";
import { Connection } from "./connection.js";
import { Countdown } from "./countdown.js";
import { fadeServerMessages } from "./notices.js";
import { Outbox } from "./outbox.js";
import { Playback } from "./playback.js";
import { showsTurn } from "./players.js";
import { Screen } from "./screen.js";
import { withSounds } from "./sounds.js";
import { cannotBeDrawn } from "./status.js";

/** @import { Boot, Game, GameEvent, Table } from "./types.js" */

/** @type {Boot} */
const boot = JSON.parse(byId("boot").textContent ?? "");
const supplied = await import(byId("game-module").getAttribute("href") ?? "");
/** @type {Game} The generic screen offers a scorepad to every game, scored or not. */
const game = { ...supplied, scoring: boot.game.scored ? supplied.scoring : undefined };

let latest = boot.table;

const api = new Api(`/tables/${latest.id}`, boot.csrf);
const countdown = new Countdown(Date.parse(boot.now));
/** @type {Outbox} */
const outbox = new Outbox(
  (frame) => connection.send(frame),
  () => playback.busy || screen.show(latest),
);
const screen = new Screen(boot, api, game, outbox);
const playback = new Playback(withSounds(screen, game));
/** @type {Connection} */
const connection = new Connection(`tables/${latest.id}`, {
  cursor: () => latest.cursor,
  clock(serverNow) {
    countdown.setClock(serverNow);
    screen.returning.caughtUp(latest);
  },
  frame(frame) {
    if (frame.type === "table") update(frame.table, frame.events);
    else if (frame.type === "message") screen.chat.add(frame.message);
    else if (frame.type === "notices") byId("notices").hidden = false;
    else if (frame.type === "ack" || frame.type === "error") outbox.settle(frame);
  },
  opened() {
    byId("offline").hidden = true;
    outbox.resend();
    screen.chat.reload();
  },
  lost() {
    byId("offline").hidden = false;
    // A refused socket gives no reason, so ask whether this browser is still let in.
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
  // Events are numbered per seat, so those of a seat taken in another tab cannot follow ours.
  if (table.seat !== latest.seat && latest.cursor > 0) return location.reload();
  if (table.room && table.rematch && !latest.rematch)
    return location.assign(`/tables/${table.rematch}`);
  if (table.room) stayAwake();
  latest = table;
  countdown.show(table, showsTurn(table, game));
  screen.history.remember(events);
  screen.returning.remember(events);
  if (table.status !== "open") screen.board.glimpse?.(table);
  playback.add(table, events);
}

/** Not at once on a page that has only just loaded, which could then do so without end. */
function reloadSoon() {
  setTimeout(() => location.reload(), 3_000 - performance.now());
}

fadeServerMessages();
byId("notices").addEventListener("click", () => byId("notices").toggleAttribute("hidden", true));
update(boot.table, boot.opening);
connection.start();

// Someone who left an invitation to log in or sign up comes back for its seat.
const invited = location.search === "?sit";
if (invited) history.replaceState(null, "", location.pathname);

// Every browser at the table adds chance of its own, so that the server cannot pick the deal.
if (latest.status === "open" && (invited || latest.seat !== null)) {
  api.request("POST", "/join", { entropy: randomId() }).catch(ignoreRefusal);
}
