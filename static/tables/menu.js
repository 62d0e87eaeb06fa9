/** What can be done at a table besides moving, and the banner for pauses. */

import { openPairing, openSeatMove } from "../room/hosting.js";
import { button, byId, h, redraw } from "../site/dom.js";
import { _, listOf } from "../site/i18n.js";
import { closing, confirmThen, openDialog } from "./dialogs.js";
import { menuField } from "./fields.js";
import { linkBox } from "./invitation.js";
import { isAloneWithBots, isPlaying, nameAt } from "./players.js";

/** @import { Api } from "./api.js" */
/** @import { Invitation, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {Api} api
 * @param {Invitation} invitation
 * @param {import("./protection.js").Protection} protection
 */
export function openMenu(table, api, invitation, protection) {
  const running = !table.closed && (table.status === "playing" || table.status === "paused");
  const alone = isAloneWithBots(table);
  /** @type {[string, string][]} */
  const speeds = [
    ["slow", _("Slow")],
    ["normal", _("Normal")],
    ["fast", _("Fast")],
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
    const item = (label, act) => closing(close, label, act);
    const playing = table.status === "playing";
    return [
      running &&
        table.hosting &&
        alone &&
        menuField(_("Speed of the bots"), speeds, table.bot_speed, (speed) =>
          api.attempt("/speed", { speed }),
        ),
      playing &&
        (isPlaying(table) || (table.hosting && !table.rated)) &&
        item(_("Pause"), () => api.attempt("/pause")),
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
        item(_("Move a seat to another phone"), () => openSeatMove(table, api)),
      item(_("Is it fair?"), () => explainFairness(table)),
      item(_("Report, mute or block"), () => protection.openList(table)),
      running && isPlaying(table) && item(_("Resign"), resign),
      h("a", { class: "button", href: "/" }, _("Lobby")),
    ];
  });
}

/** @param {Table} table */
function explainFairness(table) {
  openDialog(_("Is it fair?"), () => [
    h(
      "p",
      {},
      _(
        "All chance at this table comes from a secret seed, fixed when it was opened. This is the seed's fingerprint:",
      ),
    ),
    h("p", { class: "fingerprint" }, table.commitment),
    h(
      "p",
      {},
      _(
        "After the game, download the record. “spyhub verify” replays it, and prints the same fingerprint.",
      ),
    ),
  ]);
}

/**
 * @param {Table} table
 * @param {Api} api
 */
export function showPauseBanner(table, api) {
  const banner = byId("banner");
  const paused = table.status === "paused";
  banner.hidden = !(paused || (table.status === "playing" && table.asking.length > 0));
  redraw(banner, [table.status, table.closed, table.asking, isPlaying(table)], () => {
    if (table.closed)
      return [h("span", { role: "status" }, _("A moderator has closed this table."))];
    const names = listOf(table.asking.map((seat) => nameAt(table, seat)));
    const asked = table.seat !== null && table.asking.includes(table.seat);
    const [ask, withdraw] = paused ? ["/resume", "/pause"] : ["/pause", "/resume"];
    let text = _("A pause is asked for by %(names)s.", { names });
    if (paused) text = names ? _("Paused. Ready to go on: %(names)s.", { names }) : _("Paused.");
    const label = asked ? _("Withdraw") : paused ? _("Resume") : _("Agree");
    const act = () => api.attempt(asked ? withdraw : ask);
    return [
      h("span", { role: "status" }, text),
      (isPlaying(table) || (table.hosting && !table.rated)) &&
        button(label, act, { "data-key": "pause" }),
    ];
  });
}
