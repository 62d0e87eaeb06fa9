/**
 * Sends moves, and retries them until the server replies. A move keeps its id, so sending it again
 * can never play it twice.
 */

import { _ } from "../site/i18n.js";
import { randomId } from "./api.js";
import { showError } from "./toasts.js";

/** @import { Answer, Prompt } from "./types.js" */

const SLOW_AFTER = 1_200;
const RETRY_AFTER = 1_000;

export class Outbox {
  /** @type {Map<string, Answer & {id: string, prompt: string}>} By prompt key. */
  #answers = new Map();

  /**
   * @param {(frame: object) => boolean} send
   * @param {() => void} changed
   */
  constructor(send, changed) {
    this.send = send;
    this.changed = changed;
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
      answer.state = "accepted";
    } else if (reply.status >= 500 || reply.retry_after !== undefined) {
      const wait = reply.retry_after === undefined ? RETRY_AFTER : reply.retry_after * 1000;
      setTimeout(() => this.#transmit(answer.prompt), wait);
    } else {
      this.#answers.delete(answer.prompt);
      showError(_("Your move was withdrawn. %(reason)s", { reason: reply.detail }));
    }
    this.changed();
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
