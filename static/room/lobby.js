/** Draws a large screen before the game starts: the QR code to join, and who has joined. */

import { byId, h } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { playerLabel } from "../tables/players.js";

/** @import { Game, Invitation, Player, Table } from "../tables/types.js" */

// The most photographs that fit at each size, from the largest size to the smallest.
const SIZES = [4, 10, 14, 21, 24];
// A longer name is set in smaller type.
const LONG_NAME = 16;

/** @type {Set<string>} The names that were drawn last time, so that only newcomers drop in. */
let present = new Set();

/**
 * @param {Table} table
 * @param {Invitation} invitation
 * @param {Game} game
 */
export function lobby(table, invitation, game) {
  const missing = (table.seat_counts?.[0] ?? 0) - table.players.length;
  const photographs = table.players.map(photograph);
  present = new Set(table.players.map(({ name }) => name));
  // While there is space, an empty frame follows the photographs.
  const frames = photographs.length + Number(table.has_space);
  const fits = SIZES.find((most) => frames <= most);
  return [
    ticket(invitation),
    h(
      "div",
      { class: "arrivals" },
      h(
        "p",
        { class: "call" },
        missing > 0
          ? ngettext(
              "%(count)s more player or bot is needed.",
              "%(count)s more players or bots are needed.",
              missing,
            )
          : _("%(name)s can start when everyone is in.", { name: table.host.name }),
      ),
      h("ul", { class: "guests", "data-fits": fits, "data-space": table.has_space }, photographs),
      missing <= 0 && h("p", { class: "advice" }, game.advice?.(table)),
    ),
  ];
}

/** @param {Invitation} invitation */
function ticket({ link, qr }) {
  const unreachable = _(
    "Phones cannot reach this server yet. Restart it with “--lan”, then reload this page. If it runs in a container, open this page at the computer’s network address.",
  );
  return h(
    "section",
    { class: "admission" },
    h("img", { class: "box-art", src: byId("waiting-room").dataset.poster, alt: "" }),
    h("h2", {}, qr ? _("Scan to join") : _("Almost ready")),
    qr && h("img", { class: "big-qr", src: qr, alt: _("QR code of the invitation link") }),
    h("p", {}, qr ? link : unreachable),
  );
}

/** @param {Player} player */
function photograph(player) {
  return h(
    "li",
    { class: !present.has(player.name) && "newcomer" },
    portrait(player.portrait),
    h("bdi", { class: player.name.length > LONG_NAME && "long" }, player.name),
    player.bot && h("small", {}, ` ${playerLabel(player)}`),
  );
}
