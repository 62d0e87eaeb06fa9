/** A table on a large screen. Its socket is a screen's, so it is never sent a secret. */

import { byId, h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Connection } from "../tables/connection.js";
import { Countdown } from "../tables/countdown.js";
import { Debrief } from "../tables/debrief.js";
import { Playback } from "../tables/playback.js";
import { tableNews } from "../tables/players.js";
import { standings, verdictOf } from "../tables/standings.js";
import { cannotBeDrawn, hasEnded } from "../tables/status.js";
import { keepFitted } from "./fit.js";
import { lobby } from "./lobby.js";
import { Narrator } from "./narrator.js";

/** @import { Boot, Game, GameEvent, Message, Table } from "../tables/types.js" */

/** @type {Boot} */
const boot = JSON.parse(byId("boot").textContent ?? "");
/** @type {Game} */
const game = await import(byId("game-module").getAttribute("href") ?? "");

let latest = boot.table;
/** @type {string[]} The sentences of the update that is being played. */
let told = [];
/** @type {number | undefined} */
let captioning;

const narrator = new Narrator();
const countdown = new Countdown(Date.parse(boot.now));
const board = game.createBoard(byId("board"), null);
const debrief = new Debrief(game, ({ story }) => say(story, latest));
const outcome = h("section", { class: "paper standings" });
byId("results").append(outcome, debrief.element);
for (const box of [byId("waiting-room"), outcome, debrief.element]) keepFitted(box);

/**
 * @param {string} text
 * @param {Table} table
 */
function say(text, table) {
  clearTimeout(captioning);
  narrator.caption(text);
  if (!game.hasOwnNarrator?.(table)) narrator.speak(text);
}

/** @param {string} shown */
function stage(shown) {
  for (const id of ["waiting-room", "board", "results"]) byId(id).hidden = id !== shown;
}

const playback = new Playback({
  tell(event, table) {
    const news = tableNews(event, table);
    const sentence = news ?? (game.spoken.has(event.type) && game.describe(event, table));
    if (!sentence) return;
    told = [...told, sentence].slice(-3);
    const caption = told.join(" ");
    // A caption is read at a glance, and must not give away a card that has yet to turn.
    clearTimeout(captioning);
    captioning = setTimeout(() => narrator.caption(caption), game.suspense?.(event) ?? 0);
    if (!game.hasOwnNarrator?.(table)) narrator.speak(sentence);
  },
  animate(event, table) {
    if (!byId("waiting-room").hidden) byId("subtitle").textContent = game.progress(table);
    stage("board");
    return board.animate(event, table);
  },
  show(table) {
    told = [];
    byId("paused").hidden = table.status !== "paused";
    if (table.status === "open") showLobby(table);
    else if (hasEnded(table)) showEnding(table);
    else showGame(table);
  },
});

/** @param {Table} table */
function showLobby(table) {
  stage("waiting-room");
  byId("subtitle").textContent = _("Waiting to start");
  const facts = [table.players, table.host, table.seats, table.options];
  redraw(byId("waiting-room"), facts, () => lobby(table, boot.invitation, game));
}

/** @param {Table} table */
function showGame(table) {
  stage("board");
  byId("subtitle").textContent = game.progress(table);
  if (!byId("captions").textContent) narrator.caption(game.situation?.(table) ?? "");
  board.show(table);
}

/** @param {Table} table */
function showEnding(table) {
  if (!byId("results").hidden) return;
  stage("results");
  byId("subtitle").textContent = byId("results").dataset.subtitle ?? "";
  outcome.append(...standings(table, game));
  narrator.speak(verdictOf(table, game));
  debrief.show(table);
  debrief.turnByItself();
}

/** @param {Message} message */
function hear(message) {
  board.hear?.(message);
  const fromBot = latest.players.some((player) => player.seat === message.seat && player.bot);
  // People in the room speak for themselves.
  if (fromBot)
    narrator.speak(_("%(name)s says: %(text)s", { name: message.name, text: message.text }));
}

/**
 * @param {Table} table
 * @param {GameEvent[]} events
 */
function update(table, events) {
  if (cannotBeDrawn(table)) return location.reload();
  latest = table;
  countdown.show(table, false);
  if (table.status !== "open") board.glimpse?.(table);
  playback.add(table, events);
}

// Also the first chance to learn whether the browser lets this page speak.
if (latest.status === "open")
  say(
    boot.invitation.qr ? _("Welcome. Scan the code with your phone to join.") : _("Welcome."),
    latest,
  );
update(boot.table, boot.opening);

new Connection(`screens/${latest.id}`, {
  cursor: () => latest.cursor,
  clock: (serverNow) => countdown.setClock(serverNow),
  frame(frame) {
    if (frame.type === "table") update(frame.table, frame.events);
    else if (frame.type === "message") hear(frame.message);
  },
  opened() {
    byId("offline").hidden = true;
  },
  lost() {
    byId("offline").hidden = false;
  },
}).start();
