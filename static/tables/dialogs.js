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
  // Only the backdrop is the dialog itself, since its content covers the rest.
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
      button(
        label,
        () => {
          close();
          proceed();
        },
        { class: "primary" },
      ),
    ],
    _("Cancel"),
  );
}
