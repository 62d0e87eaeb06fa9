/**
 * The entry point for a table on a large screen. It uses a screen's socket, which is never sent a
 * secret.
 */

import { byId, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Connection } from "../tables/connection.js";
import { Countdown } from "../tables/countdown.js";
import { Debrief } from "../tables/debrief.js";
import { Playback } from "../tables/playback.js";
import { describeTableEvent } from "../tables/players.js";
import { resultHeadline, Standings } from "../tables/standings.js";
import { cannotBeDrawn, hasEnded } from "../tables/status.js";
import { showCast } from "./cast.js";
import { lobby } from "./lobby.js";
import { Narrator } from "./narrator.js";
import { shrinkToFit } from "./shrink-to-fit.js";

/** @import { InitialData, Game, GameEvent, Message, Table } from "../tables/types.js" */

/** @type {InitialData} */
const initialData = JSON.parse(byId("boot").textContent ?? "");
/** @type {Game} */
const game = await import(byId("game-module").getAttribute("href") ?? "");

let latest = initialData.table;
/** @type {string[]} The sentences of the update that is being played. */
let sentences = [];
/** @type {number | undefined} */
let captionTimer;

const narrator = new Narrator();
const countdown = new Countdown(Date.parse(initialData.now));
const board = game.createBoard(byId("board"), null);
const debrief = new Debrief(game, ({ story }) => say(story, latest));
const standings = new Standings(game, false);
byId("results").append(standings.element, debrief.element);
for (const box of [byId("waiting-room"), standings.element, debrief.element]) shrinkToFit(box);

/**
 * @param {string} text
 * @param {Table} table
 */
function say(text, table) {
  clearTimeout(captionTimer);
  narrator.caption(text);
  if (!game.hasOwnNarrator?.(table)) narrator.speak(text);
}

/** @param {string} shown */
function showSection(shown) {
  for (const id of ["waiting-room", "board", "results"]) byId(id).hidden = id !== shown;
}

const playback = new Playback({
  tell(event, table) {
    const news = describeTableEvent(event, table);
    const sentence = news ?? (game.spoken.has(event.type) && game.describe(event, table));
    if (!sentence) return;
    sentences = [...sentences, sentence].slice(-3);
    const caption = sentences.join(" ");
    // Delay the caption, so that it does not give away a card that has yet to turn over.
    clearTimeout(captionTimer);
    captionTimer = setTimeout(() => narrator.caption(caption), game.suspense?.(event) ?? 0);
    if (!game.hasOwnNarrator?.(table)) narrator.speak(sentence);
  },
  animate(event, table) {
    if (!byId("waiting-room").hidden) byId("subtitle").textContent = game.progress(table);
    showSection("board");
    return board.animate(event, table);
  },
  show(table) {
    sentences = [];
    byId("paused").hidden = table.status !== "paused";
    if (table.status === "open") showLobby(table);
    else if (hasEnded(table)) showEnding(table);
    else showGame(table);
  },
});

/** @param {Table} table */
function showLobby(table) {
  showSection("waiting-room");
  byId("subtitle").textContent = _("Waiting to start");
  const facts = [table.players, table.host, table.seats, table.options];
  redraw(byId("waiting-room"), facts, () => lobby(table, initialData.invitation, game));
}

/** @param {Table} table */
function showGame(table) {
  showSection("board");
  byId("subtitle").textContent = game.progress(table);
  if (!byId("captions").textContent) narrator.caption(game.situation?.(table) ?? "");
  board.show(table);
}

/** @param {Table} table */
function showEnding(table) {
  standings.show(table);
  if (!byId("results").hidden) return;
  showSection("results");
  byId("subtitle").textContent = byId("results").dataset.subtitle ?? "";
  narrator.speak(resultHeadline(table, game));
  debrief.show(table);
  byId("results").classList.toggle("with-debrief", !debrief.element.hidden);
  debrief.autoplay();
}

/** @param {Message} message */
function onMessage(message) {
  board.onMessage?.(message);
  const fromBot = latest.players.some((player) => player.seat === message.seat && player.bot);
  // Read out only the bots' messages. People in the room speak for themselves.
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
  showCast(table);
  countdown.show(table, false);
  if (table.status !== "open") board.onUpdate?.(table);
  playback.add(table, events);
}

// Greet the room, which also finds out whether the browser lets this page speak.
if (latest.status === "open")
  say(
    initialData.invitation.qr
      ? _("Welcome. Scan the code with your phone to join.")
      : _("Welcome."),
    latest,
  );
update(initialData.table, initialData.opening);

new Connection(`screens/${latest.id}`, {
  cursor: () => latest.cursor,
  clock: (serverNow) => countdown.setClock(serverNow),
  frame(frame) {
    if (frame.type === "table") update(frame.table, frame.events);
    else if (frame.type === "message") onMessage(frame.message);
  },
  opened() {
    byId("offline").hidden = true;
  },
  lost() {
    byId("offline").hidden = false;
  },
}).start();
