/** Private notes on each player, kept on the server so that they follow the seat. */

import { button, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { ignoreRefusal } from "../tables/api.js";
import { openDialog } from "../tables/dialogs.js";

/** @import { Api } from "../tables/api.js" */
/** @import { Player, Table } from "../tables/types.js" */

export class Notes {
  /** @type {Map<number, string>} */
  texts = new Map();
  button = button(_("Notes"), () => this.#open());
  /** @type {Table | null} */
  #table = null;
  #loaded = false;

  /**
   * @param {Api} api
   * @param {() => void} changed
   */
  constructor(api, changed) {
    this.api = api;
    this.changed = changed;
  }

  /** @param {Table} table */
  show(table) {
    const first = this.#table === null;
    this.#table = table;
    this.button.hidden = table.seat === null;
    if (first && table.seat !== null) void this.#load();
  }

  async #load() {
    const notes = await this.api.list("/notes").catch(ignoreRefusal);
    for (const { seat, text } of notes ?? []) this.texts.set(seat, text);
    this.#loaded = notes !== undefined;
    this.changed();
  }

  async #open() {
    if (!this.#loaded) await this.#load();
    const table = this.#table;
    if (!table) return;
    const others = table.players.filter(({ seat }) => seat !== table.seat);
    openDialog(_("Your private notes"), () => [
      h("p", { class: "hint", tabindex: "-1", autofocus: true }, _("Nobody else can read these.")),
      h(
        "div",
        { class: "notes" },
        others.map((player) => this.#field(player)),
      ),
    ]);
  }

  /** @param {Player} player */
  #field({ seat, name, portrait: face }) {
    const input = h("input", {
      value: this.texts.get(seat) ?? "",
      maxlength: 500,
      autocomplete: "off",
    });
    /** @type {number | undefined} */
    let pending;
    const save = () => {
      clearTimeout(pending);
      return this.api.attempt(`/notes/${seat}`, { text: input.value }, "PUT");
    };
    input.addEventListener("change", save);
    input.addEventListener("input", () => {
      this.texts.set(seat, input.value);
      this.changed();
      clearTimeout(pending);
      pending = setTimeout(save, 500);
    });
    return h("label", {}, portrait(face), h("span", {}, name), input);
  }
}
