/**
 * The bell in the table's bar. Notices about this very table, such as a removal from it, are shown
 * in a strip to a viewer who no longer plays here.
 */

import { byId } from "../site/dom.js";
import { ngettext } from "../site/i18n.js";
import { Api, ignoreRefusal } from "./api.js";
import { dismissButton } from "./fields.js";

/** @import { Table } from "./types.js" */

/** @param {Table} table */
const isLeftOut = ({ seat, status }) => seat === null || status === "abandoned";

export class Notices {
  #bell = byId("notices");
  #strip = byId("table-notice");
  #unread = Number(this.#bell.dataset.unread);

  /**
   * @param {Table} table
   * @param {string} csrf
   */
  constructor(table, csrf) {
    this.table = table;
    this.api = new Api("/me/notices", csrf);
    this.#strip.append(dismissButton(() => this.#say("")));
    this.#bell.addEventListener("click", () => this.#setUnread(0));
    document.addEventListener("visibilitychange", () => this.#collect());
    this.arrived(this.#unread);
  }

  /** @param {Table} table */
  show(table) {
    this.table = table;
    if (!isLeftOut(table)) this.#say("");
  }

  /** @param {number} unread */
  arrived(unread) {
    this.#setUnread(unread);
    this.#collect();
  }

  #collect() {
    if (this.#unread === 0 || document.hidden || !isLeftOut(this.table)) return;
    this.api.request("POST", "/read", { link: `/tables/${this.table.id}` }).then((answer) => {
      this.#setUnread(answer.unread);
      if (answer.texts.length > 0) this.#say(answer.texts.at(-1));
    }, ignoreRefusal);
  }

  /** @param {number} unread */
  #setUnread(unread) {
    this.#unread = unread;
    const label = ngettext("%(count)s new notice", "%(count)s new notices", unread);
    this.#bell.hidden = unread === 0;
    this.#bell.setAttribute("aria-label", label);
    byId("notice-count").textContent = unread > 9 ? "9+" : String(unread);
  }

  /** @param {string} text */
  #say(text) {
    this.#strip.hidden = !text;
    byId("table-notice-text").textContent = text;
  }
}
