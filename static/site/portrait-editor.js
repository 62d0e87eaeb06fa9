/** Redraws the portrait page as parts are chosen. Without it, the Preview button does so. */

import { byId } from "./dom.js";
import { portraitUrl } from "./portraits.js";

const form = /** @type {HTMLFormElement} */ (byId("portrait-form"));
const groups = Array.from(form.querySelectorAll("fieldset"));

/**
 * @param {Element | null} holder
 * @param {Record<string, string>} letters By feature, in the order of a code.
 */
function draw(holder, letters) {
  const code = Object.values(letters).join("");
  holder?.querySelector("img")?.setAttribute("src", portraitUrl(code));
}

function update() {
  const data = new FormData(form);
  const chosen = Object.fromEntries(groups.map(({ name }) => [name, String(data.get(name))]));
  draw(byId("likeness"), chosen);
  for (const group of groups) {
    const model = "bare" in group.dataset ? { ...chosen, hat: "a" } : chosen;
    for (const { parentElement, name, value } of group.querySelectorAll("input"))
      draw(parentElement, { ...model, [name]: value });
  }
}

byId("preview").hidden = true;
form.addEventListener("change", update);
// Going back to the page restores its choices, but not its pictures.
addEventListener("pageshow", update);
