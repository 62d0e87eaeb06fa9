/** Modal dialogs. */

import { button, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/**
 * @param {string} title
 * @param {(close: () => void) => import("../site/dom.js").Child[]} build
 * @param {string} [closeLabel]
 */
export function openDialog(title, build, closeLabel = _("Close")) {
  const dialog = h("dialog", { "aria-label": title });
  const close = () => dialog.close();
  dialog.append(
    h("div", { class: "paper" }, h("h2", {}, title), build(close), button(closeLabel, close)),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Close on a click on the backdrop, the only part of the dialog that its content does not cover.
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {string} title
 * @param {string} consequence
 * @param {string} label
 * @param {() => unknown} proceed
 */
export function confirmThen(title, consequence, label, proceed) {
  openDialog(
    title,
    (close) => [
      h("p", { tabindex: "-1", autofocus: true }, consequence),
      closingButton(close, label, proceed, { class: "primary" }),
    ],
    _("Cancel"),
  );
}

/**
 * A button that closes its dialog, and then acts.
 * @param {() => void} close
 * @param {string} label
 * @param {() => unknown} act
 * @param {import("../site/dom.js").Attributes} [attributes]
 */
export function closingButton(close, label, act, attributes = {}) {
  return button(
    label,
    () => {
      close();
      act();
    },
    attributes,
  );
}
