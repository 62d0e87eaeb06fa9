/** Keeps the set-up on the screen and the server's draft of it alike, so that a timeout plays it. */

import { Refusal } from "../tables/api.js";
import { Stored } from "../tables/stored.js";

/** @import { Api } from "../tables/api.js" */
/** @import { Table } from "../tables/types.js" */

/** @typedef {Record<string, string[]>} Layout The squares for each prompt, by its key. */

const RETRY_AFTER = 2_000;

export class SavedDraft {
  /** @type {Layout} */
  layout;
  /** Whether the last try to save did not reach the server. */
  failing = false;
  /** Whether the layout has changes that no table from the server has shown yet. */
  #edited;
  #saving = false;
  /** @type {{layout: string, over: string} | null} The last save, and the draft that it replaced. */
  #sent = null;
  /** @type {Stored<Layout>} */
  #stored;

  /**
   * @param {Api} api
   * @param {string} storageKey Where the tab keeps unsaved changes, to outlast a reload.
   * @param {() => void} changed
   */
  constructor(api, storageKey, changed) {
    this.api = api;
    this.#stored = new Stored(storageKey, "sessionStorage");
    this.changed = changed;
    const kept = this.#stored.read();
    this.layout = kept ?? {};
    this.#edited = kept !== null;
  }

  /** @param {Layout} changes */
  edit(changes) {
    this.layout = { ...this.layout, ...changes };
    this.#edited = true;
    this.#stored.write(this.layout);
  }

  /**
   * Takes the server's draft, which may come from another device, unless there are changes here.
   * @param {Table} table
   */
  load({ drafts }) {
    if (!this.#edited) this.layout = { ...this.layout, ...drafts };
  }

  /**
   * Sends any changes. Only one request runs at a time, so that they arrive in order.
   * @param {Table} table
   */
  save({ prompts, drafts }) {
    if (!this.#edited || this.#saving) return;
    /** @param {Layout} from */
    const asked = (from) => Object.fromEntries(prompts.map(({ key }) => [key, from[key]]));
    const [layout, over] = [this.layout, drafts].map((each) => JSON.stringify(asked(each)));
    const isSent = this.#sent?.layout === layout;
    if (layout === over && (isSent || !this.#sent)) {
      this.#edited = this.failing = false;
      this.#sent = null;
      this.#stored.write(null);
    } else if (!isSent || this.#sent?.over !== over) {
      this.#sent = { layout, over };
      void this.#put(asked(this.layout));
    }
  }

  /** @param {Layout} drafts */
  async #put(drafts) {
    this.#saving = true;
    try {
      await this.api.request("PUT", "/drafts", { drafts });
      this.failing = false;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Any other refusal means that the set-up is over, which the next table will show.
      this.failing = error.status === 0 || error.status === 429 || error.status >= 500;
    }
    if (!this.failing) return this.#finish();
    this.#sent = { layout: "", over: "" };
    this.changed();
    setTimeout(() => this.#finish(), RETRY_AFTER);
  }

  #finish() {
    this.#saving = false;
    this.changed();
  }
}
