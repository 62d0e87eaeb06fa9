/** A seat's private marks. They show at once, and reach the server when it can be reached. */

import { Refusal } from "./api.js";
import { showError } from "./toasts.js";

/** @import { Api } from "./api.js" */

const RETRY_AFTER = 3_000;

export class Marks {
  /** @type {Record<string, string>} */
  #saved = {};
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** @type {[string, string | null][]} What each change replaced. */
  #undoStack = [];
  #syncing = false;
  #started = false;

  /**
   * @param {Api} api
   * @param {() => void} changed
   */
  constructor(api, changed) {
    this.api = api;
    this.changed = changed;
  }

  /** Loads them now, and again whenever the player comes back from another device. */
  start() {
    if (this.#started) return;
    this.#started = true;
    addEventListener("focus", () => this.sync());
    document.addEventListener("visibilitychange", () => document.hidden || this.sync());
    void this.sync();
  }

  get canUndo() {
    return this.#undoStack.length > 0;
  }

  /** @param {string} square */
  at(square) {
    return (this.#unsaved.has(square) ? this.#unsaved.get(square) : this.#saved[square]) ?? null;
  }

  /**
   * Steps a square through the signs, and then back to blank.
   * @param {string} square
   * @param {string[]} signs
   */
  cycle(square, signs) {
    const before = this.at(square);
    this.#undoStack.push([square, before]);
    this.#set(square, signs[signs.indexOf(before ?? "") + 1] ?? null);
  }

  /** @returns {string | undefined} The square that changed. */
  undo() {
    const last = this.#undoStack.pop();
    if (last) this.#set(...last);
    return last?.[0];
  }

  /**
   * @param {string} square
   * @param {string | null} sign
   */
  #set(square, sign) {
    this.#unsaved.set(square, sign);
    this.changed();
    void this.sync();
  }

  /**
   * Sends unsaved marks, and loads the saved ones. Only one request runs at a time, so that changes
   * to a square arrive in order.
   */
  async sync() {
    if (this.#syncing) return;
    this.#syncing = true;
    const sent = new Map(this.#unsaved);
    const settled = await this.#exchange(sent);
    this.#syncing = false;
    if (!settled) return void setTimeout(() => this.sync(), RETRY_AFTER);
    for (const [square, sign] of sent) {
      if (this.#unsaved.get(square) === sign) this.#unsaved.delete(square);
    }
    this.changed();
    if (this.#unsaved.size > 0) void this.sync();
  }

  /**
   * @param {Map<string, string | null>} changes
   * @returns {Promise<boolean>} False if it is worth trying again.
   */
  async #exchange(changes) {
    const body = changes.size > 0 ? { marks: Object.fromEntries(changes) } : undefined;
    try {
      this.#saved = (await this.api.request(body ? "PATCH" : "GET", "/marks", body)).marks;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 0 || error.status >= 500) return false;
      showError(error.message);
    }
    return true;
  }
}
