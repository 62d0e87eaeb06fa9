/** Keeps what is typed in the chat box through a reload, until the message has arrived. */

import { byId } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Stored } from "./stored.js";
import { showInfo } from "./toasts.js";

/** @import { Api } from "./api.js" */

export class ChatDraft {
  #input = /** @type {HTMLInputElement} */ (byId("chat-form").querySelector("input"));
  /** @type {Stored<string>} */
  #stored;

  /** @param {Api} api */
  constructor(api) {
    this.#stored = new Stored(`draft-${api.base}`, "sessionStorage");
    this.#input.addEventListener("input", () => this.save());
    const kept = this.#stored.read();
    if (!kept) return;
    this.#input.value = kept;
    showInfo(_("Your unsent message is still in the chat box."));
  }

  /** Stores what the box holds now. Call it once a message has been accepted. */
  save() {
    this.#stored.write(this.#input.value.trim() ? this.#input.value : null);
  }
}
