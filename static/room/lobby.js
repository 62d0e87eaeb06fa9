/** Draws a large screen before the game starts: the QR code to join, and who has joined. */

import { h } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { playerLabel } from "../tables/players.js";

/** @import { Game, Invitation, Table } from "../tables/types.js" */

/**
 * @param {Table} table
 * @param {Invitation} invitation
 * @param {Game} game
 */
export function lobby(table, { link, qr }, game) {
  const missing = (table.seat_counts?.[0] ?? 0) - table.players.length;
  const names = table.players.map((player) =>
    h("li", {}, h("bdi", {}, player.name), player.bot && h("small", {}, ` ${playerLabel(player)}`)),
  );
  const unreachable = _(
    "Phones cannot reach this server yet. Restart it with “--lan”, then reload this page. If it runs in a container, open this page at the computer’s network address.",
  );
  return [
    h(
      "div",
      {},
      h("h2", {}, qr ? _("Scan to join") : _("Almost ready")),
      h("p", {}, qr ? link : unreachable),
      h("ul", { class: "guests" }, names),
      h(
        "p",
        {},
        missing > 0
          ? ngettext(
              "%(count)s more player or bot is needed.",
              "%(count)s more players or bots are needed.",
              missing,
            )
          : _("%(name)s can start when everyone is in.", { name: table.host.name }),
      ),
      missing <= 0 && h("p", { class: "advice" }, game.advice?.(table)),
    ),
    qr && h("img", { class: "big-qr", src: qr, alt: _("QR code of the invitation link") }),
  ];
}
