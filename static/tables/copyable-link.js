import { copyField } from "../site/clipboard.js";
import { button, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/**
 * A link in a field, beside a Copy button. The button itself reports success, since a dialog
 * covers the toasts.
 * @param {string} link
 * @param {string} label
 */
export function copyableLink(link, label) {
  const field = h("input", { readonly: true, value: link, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copy = button(_("Copy"), () => {
    if (!copyField(field)) return;
    copy.textContent = _("Copied");
    copy.focus();
  });
  return h("div", { class: "inline" }, field, copy);
}
