/** The invitation link with its Copy, Share and QR controls, and the form to invite by name. */

import { copyField } from "../site/clipboard.js";
import { button, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { showInfo } from "./toasts.js";

/** @import { Api } from "./api.js" */
/** @import { Invitation } from "./types.js" */

/** @param {HTMLInputElement} input */
function copy(input) {
  if (copyField(input)) showInfo(_("The link is copied."));
}

/** @param {Invitation} invitation */
export function linkBox({ link, reachable, qr }) {
  const input = h("input", { readonly: true, value: link, "aria-label": _("Invitation link") });
  input.addEventListener("focus", () => input.select());
  // Ignore the rejection that closing the share sheet causes.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return h(
    "div",
    { class: "link-box" },
    h(
      "div",
      { class: "inline" },
      input,
      button(_("Copy"), () => copy(input)),
    ),
    reachable && "share" in navigator && button(_("Share…"), share),
    reachable &&
      qr &&
      h(
        "details",
        {},
        h("summary", {}, _("Show a QR code")),
        h("img", { class: "qr", src: qr, alt: _("QR code of the invitation link") }),
      ),
    !reachable &&
      h(
        "p",
        { class: "caution" },
        _(
          "This link works on this computer only. For friends on your Wi-Fi, restart the server with “--lan”; your table will still be here. If it runs in a container, open this page at the computer’s network address. For friends elsewhere, set SPYHUB_PUBLIC_URL.",
        ),
      ),
  );
}

/** @param {Api} api */
export function inviteByName(api) {
  const label = _("A member's name");
  const input = h("input", { required: true, "aria-label": label, placeholder: label });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!(await api.attempt("/invitations", { name: input.value }))) return;
    showInfo(_("%(name)s will find your invitation in the lobby.", { name: input.value }));
    input.value = "";
  }
  return h("form", { class: "inline", onsubmit }, input, h("button", {}, _("Invite")));
}
