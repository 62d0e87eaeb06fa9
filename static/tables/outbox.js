/**
 * Sends moves, and retries them until the server replies, after a reload too. A move keeps its id,
 * so sending it again can never play it twice.
 */

import { _ } from "../site/i18n.js";
import { randomId } from "./api.js";
import { Stored } from "./stored.js";
import { showError, showInfo } from "./toasts.js";

/** @import { Answer, Prompt, Table } from "./types.js" */
/** @typedef {Answer & {id: string, prompt: string, restored?: boolean}} Entry */

const SLOW_AFTER = 1_200;
const RETRY_AFTER = 1_000;

export class Outbox {
  /** @type {Map<string, Entry>} By prompt key. */
  #answers = new Map();

  /** @type {Stored<Entry[]>} The moves that the server has not answered. */
  #stored;

  /**
   * @param {Table} table
   * @param {(frame: object) => boolean} send
   * @param {() => void} changed
   */
  constructor(table, send, changed) {
    this.send = send;
    this.changed = changed;
    this.#stored = this.#storeFor(table);
    for (const entry of this.#stored.read() ?? []) {
      // A move whose prompt has gone was played or is too late, and the server will say which.
      const restored = table.prompts.some(({ key }) => key === entry.prompt);
      this.#answers.set(entry.prompt, { ...entry, state: "unsent", restored });
    }
  }

  /**
   * Keeps moves under this table's seat from now on, since seats change until the start.
   * @param {Table} table
   */
  followSeat(table) {
    this.#stored = this.#storeFor(table);
  }

  /** @param {Prompt} prompt */
  answerTo(prompt) {
    return this.#answers.get(prompt.key);
  }

  /**
   * @param {Prompt} prompt
   * @param {string[]} choice
   */
  answer(prompt, choice) {
    if (this.#answers.has(prompt.key)) return;
    this.#answers.set(prompt.key, { id: randomId(), prompt: prompt.key, choice, state: "sending" });
    this.#save();
    if (!this.#transmit(prompt.key)) this.#markUnsent(prompt.key);
    setTimeout(() => this.#markUnsent(prompt.key), SLOW_AFTER);
    this.changed();
  }

  resend() {
    for (const key of this.#answers.keys()) this.#transmit(key);
  }

  /**
   * Handles the server's reply to a move: marks it accepted, retries it or withdraws it.
   * @param {{type: string, id: string, status: number, detail: string, retry_after?: number}} reply
   */
  handleReply(reply) {
    const answer = [...this.#answers.values()].find(({ id }) => id === reply.id);
    if (!answer) return;
    if (reply.type === "ack") {
      if (answer.restored) showInfo(_("Your last move had not been sent. It is played now."));
      answer.state = "accepted";
      answer.restored = false;
    } else if (reply.status >= 500 || reply.retry_after !== undefined) {
      const wait = reply.retry_after === undefined ? RETRY_AFTER : reply.retry_after * 1000;
      setTimeout(() => this.#transmit(answer.prompt), wait);
    } else {
      this.#answers.delete(answer.prompt);
      showError(_("Your move was withdrawn. %(reason)s", { reason: reply.detail }));
    }
    this.#save();
    this.changed();
  }

  /**
   * @param {Table} table
   * @returns {Stored<Entry[]>}
   */
  #storeFor({ id, seat }) {
    return new Stored(`outbox-${id}-${seat}`);
  }

  #save() {
    const waiting = [...this.#answers.values()].filter(({ state }) => state !== "accepted");
    this.#stored.write(waiting.length > 0 ? waiting : null);
  }

  /** @param {string} key */
  #transmit(key) {
    const answer = this.#answers.get(key);
    if (!answer || answer.state === "accepted") return true;
    return this.send({ type: "action", id: answer.id, prompt: key, choice: answer.choice });
  }

  /** @param {string} key */
  #markUnsent(key) {
    const answer = this.#answers.get(key);
    if (answer?.state !== "sending") return;
    answer.state = "unsent";
    this.changed();
  }
}
