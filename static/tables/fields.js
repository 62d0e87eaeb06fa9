/** Form controls. */

import { button, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/**
 * A labelled `<select>`. It goes back to `current` if `choose` gives null.
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {Value} current
 * @param {((value: Value) => unknown) | null} choose Null shows the value with no way to change it.
 */
export function selectField(label, choices, current, choose) {
  /** @type {[Value, string][]} */
  const all = choices.some(([value]) => value === current)
    ? choices
    : [...choices, [current, String(current)]];
  const place = all.findIndex(([value]) => value === current);
  if (!choose) return h("div", { class: "field" }, h("span", {}, label), all[place][1]);
  const options = all.map(([, text], index) => h("option", { selected: index === place }, text));
  const select = h("select", { "data-key": label, "aria-label": label }, options);
  select.addEventListener("change", async () => {
    const refused = (await choose(all[select.selectedIndex][0])) === null;
    if (refused) select.selectedIndex = place;
  });
  return h("label", { class: "field" }, h("span", {}, label), select);
}

/**
 * A labelled row of buttons, of which one is pressed. It puts each of a few choices one tap away.
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {Value} current
 * @param {(value: Value) => unknown} choose
 */
export function switchField(label, choices, current, choose) {
  const buttons = choices.map(([value, text]) =>
    h(
      "button",
      {
        type: "button",
        "aria-pressed": String(value === current),
        "data-key": `${label}: ${text}`,
        onclick: () => choose(value),
      },
      text,
    ),
  );
  return h(
    "div",
    { class: "field wide" },
    h("span", {}, label),
    h("div", { class: "switch", role: "group", "aria-label": label }, buttons),
  );
}

/** @param {() => void} dismiss */
export function dismissButton(dismiss) {
  return button("×", dismiss, { class: "icon-button dismiss", "aria-label": _("Dismiss") });
}
