/** Has the server hold the bots and the automatic Moderator while a learner reads. */

import { Refusal } from "../tables/api.js";
import { Stored } from "../tables/stored.js";

/** @import { Api } from "../tables/api.js" */
/** @import { Table } from "./types.js" */

const HELD = "held";
const RETRY_AFTER = 2_000;

export class BotHold {
  #held;
  #requests = Promise.resolve();
  /** @type {Stored<string>} The speed to go back to. */
  #speed;

  /**
   * @param {Api} api
   * @param {Table} table
   */
  constructor(api, table) {
    this.api = api;
    this.#held = table.bot_speed === HELD;
    this.#speed = new Stored(`speed-${table.id}`);
  }

  /**
   * Holds or releases the game. It asks for a hold only once, so that two tabs at different tips
   * do not undo each other for ever, but for a release whenever the game is found held.
   * @param {boolean} held
   * @param {Table} table
   */
  set(held, { status, hosting, bot_speed }) {
    const isDue = held !== this.#held || (!held && bot_speed === HELD);
    if (!isDue || status !== "playing" || !hosting || bot_speed === "skipping") return;
    this.#held = held;
    if (bot_speed !== HELD) this.#speed.write(bot_speed);
    this.#requests = this.#requests.then(() => this.#send());
  }

  async #send() {
    for (;;) {
      const speed = this.#held ? HELD : (this.#speed.read() ?? "normal");
      try {
        await this.api.request("POST", "/speed", { speed });
        return;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // A release that was lost would leave the game standing still.
        const mayPass = error.status === 0 || error.status === 429 || error.status >= 500;
        if (!mayPass) return;
        await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
      }
    }
  }
}
