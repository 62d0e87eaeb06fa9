/** The table's menu: every action that is not a move. */

import { openPairing, openSeatTransfer } from "../room/host-controls.js";
import { isMuted, setMuted } from "../site/audio.js";
import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { openPauseUntil } from "./clock-votes.js";
import { closingButton, confirmThen, openDialog } from "./dialogs.js";
import { selectField } from "./fields.js";
import { linkBox } from "./invitation.js";
import { isAloneWithBots, isPlaying } from "./players.js";
import { isRunning } from "./status.js";

/** @import { Api } from "./api.js" */
/** @import { Invitation, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {Api} api
 * @param {Invitation} invitation
 * @param {import("./reporting.js").Reporting} reporting
 * @param {() => void} startQueuedMove Begins the queueing of a move.
 */
export function openMenu(table, api, invitation, reporting, startQueuedMove) {
  const running = !table.closed && isRunning(table);
  const alone = isAloneWithBots(table);
  /** @type {[string, string][]} */
  const speeds = [
    ["slow", _("Slow")],
    ["normal", _("Normal")],
    ["fast", _("Fast")],
  ];
  /** @type {[boolean, string][]} */
  const sounds = [
    [false, _("Sounds on")],
    [true, _("Sounds off")],
  ];
  const resign = () =>
    confirmThen(
      _("Resign?"),
      _("You will rank last, and cannot take your seat back. The others play on."),
      _("Resign"),
      () => api.attempt("/resign"),
    );
  const advance = () =>
    confirmThen(
      _("Move the game on?"),
      _("A move is made for whoever is awaited, and everyone is told."),
      _("Move it on"),
      () => api.attempt("/advance"),
    );
  const invite = () => openDialog(_("Invite a spectator"), () => [linkBox(invitation)]);

  openDialog(_("Menu"), (close) => {
    /**
     * @param {string} label
     * @param {() => unknown} act
     */
    const item = (label, act) => closingButton(close, label, act);
    const playing = table.status === "playing";
    const items = [
      !table.room && selectField(_("Sounds"), sounds, isMuted(), setMuted),
      running &&
        table.hosting &&
        alone &&
        speeds.some(([speed]) => speed === table.bot_speed) &&
        selectField(_("Speed of the bots"), speeds, table.bot_speed, (speed) =>
          api.attempt("/speed", { speed }),
        ),
      playing &&
        (isPlaying(table) || (table.hosting && !table.rated)) &&
        item(_("Pause"), () => api.attempt("/pause")),
      running &&
        isPlaying(table) &&
        item(_("Short of time?"), () => openSlowPlayMenu(table, api, startQueuedMove)),
      playing &&
        table.hosting &&
        table.clock === "untimed" &&
        !alone &&
        item(_("Move the game on"), advance),
      h(
        "a",
        { class: "button", href: `/games/${table.game}/rules`, target: "_blank" },
        _("How to play"),
      ),
      running && item(_("Invite a spectator"), invite),
      running &&
        table.hosting &&
        item(_("Show on a big screen"), () => openPairing(api, invitation)),
      running &&
        table.hosting &&
        table.room &&
        !(table.rated || table.campaign) &&
        item(_("Move a seat to another phone"), () => openSeatTransfer(table, api)),
      item(_("Is it fair?"), () => explainFairness(table)),
      item(_("Report, mute or block"), () => reporting.openList(table)),
      running && isPlaying(table) && closingButton(close, _("Resign"), resign, { class: "grave" }),
      h("a", { class: "button", href: "/" }, _("Lobby")),
    ];
    return [h("div", { class: "menu" }, items)];
  });
}

/**
 * @param {Table} table
 * @param {Api} api
 * @param {() => void} startQueuedMove
 */
function openSlowPlayMenu(table, api, startQueuedMove) {
  const alone = isAloneWithBots(table);
  /** @type {[boolean, string][]} */
  const forced = [
    [false, _("I play them")],
    [true, _("Play them for me")],
  ];
  const lend = () =>
    confirmThen(
      _("Lend your seat to a bot?"),
      _("Everyone is told. You can take it back at any time, and the result is still yours."),
      _("Lend it"),
      () => api.attempt("/lend"),
    );
  /** @param {string} clock */
  const askFor = (clock) => () => api.attempt("/clock", { clock });
  openDialog(_("Short of time?"), (close) => [
    selectField(_("Forced moves"), forced, table.plays_forced, (play) =>
      api.attempt("/forced", { play }, "PUT"),
    ),
    table.coming && closingButton(close, _("Queue a move"), startQueuedMove),
    closingButton(close, _("Meet again later"), () => openPauseUntil(api)),
    !alone &&
      table.clock !== "slow" &&
      closingButton(close, _("Ask for a day a turn"), askFor("slow")),
    !alone && table.clock !== "live" && closingButton(close, _("Ask to play live"), askFor("live")),
    !alone && closingButton(close, _("Lend my seat to a bot"), lend),
    h("a", { class: "button", href: "/me/preferences" }, _("Hours and alerts")),
  ]);
}

/** @param {Table} table */
function explainFairness(table) {
  openDialog(_("Is it fair?"), () => [
    h(
      "p",
      {},
      _(
        "Every shuffle and draw at this table follows from a secret number, sealed when the table was opened. This is the seal:",
      ),
    ),
    h("p", { class: "fingerprint" }, table.commitment),
    h(
      "p",
      {},
      _(
        "This browser remembers it. After the game the number is revealed, and the results check that nobody changed it.",
      ),
    ),
  ]);
}
