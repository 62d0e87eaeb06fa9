/** The host's forms in room mode: pairing a large screen, and moving a seat to another phone. */

import { button, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { copyableLink } from "../tables/copyable-link.js";
import { openDialog } from "../tables/dialogs.js";
import { showInfo } from "../tables/toasts.js";

/** @import { Api } from "../tables/api.js" */
/** @import { Invitation, Player, Table } from "../tables/types.js" */

/**
 * @param {Api} api
 * @param {Invitation} invitation
 * @param {() => void} [done]
 */
export function pairingForm(api, invitation, done) {
  const label = _("The screen's code");
  const input = h("input", {
    required: true,
    "aria-label": label,
    placeholder: label,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!(await api.attempt("/screens", { code: input.value }))) return;
    input.value = "";
    done?.();
    showInfo(_("The screen is connected."));
  }
  const address = new URL("/tv", invitation.link).href;
  return h(
    "div",
    {},
    h(
      "p",
      { class: "hint" },
      _("Open %(address)s on a TV or laptop, and type its code.", { address }),
    ),
    h("form", { class: "inline", onsubmit }, input, h("button", {}, _("Connect"))),
  );
}

/**
 * @param {Api} api
 * @param {Invitation} invitation
 */
export function openPairing(api, invitation) {
  openDialog(_("Show on a big screen"), (close) => [pairingForm(api, invitation, close)]);
}

/**
 * @param {Table} table
 * @param {Api} api
 */
export function openSeatTransfer(table, api) {
  /** @param {Player} player */
  async function offer({ seat, name }) {
    /** @type {import("../tables/api-types.js").SeatMove | null} */
    const move = await api.attempt(`/seats/${seat}/move`);
    if (!move) return;
    openDialog(_("A new phone for %(name)s", { name }), () => [
      h("p", {}, _("Scan this with the new phone. It works once, for ten minutes.")),
      h("img", { class: "qr", src: move.qr, alt: _("QR code that moves the seat") }),
      copyableLink(move.link, _("Link that moves the seat")),
    ]);
  }
  openDialog(_("Whose seat?"), (close) =>
    table.players
      .filter((player) => !player.bot)
      .map((player) =>
        button(player.name, () => {
          close();
          return offer(player);
        }),
      ),
  );
}
