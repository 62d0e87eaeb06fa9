/** One view's frames, fetched a page at a time and kept. */

/** @import { Api } from "../tables/api.js" */
/** @import { GameEvent, Result, Secrets } from "../tables/types.js" */

/**
 * @typedef {object} Frame
 * @property {number} move
 * @property {number} [step] Once the game has ended.
 * @property {number} cursor
 * @property {GameEvent[]} events
 * @property {any} view
 * @property {Secrets} [secrets] With everything shown.
 * @property {number[]} resigned
 * @property {number[]} away
 * @property {Result | null} result
 */

export class Reel {
  moves = 0;
  /** @type {Map<number, Frame>} */
  #frames = new Map();
  /** @type {Promise<unknown>} Requests go one at a time, so none asks for a page on its way. */
  #line = Promise.resolve();

  /**
   * @param {Api} api
   * @param {string} eyes A seat's number, "spectator" or "all".
   */
  constructor(api, eyes) {
    this.api = api;
    this.eyes = eyes;
    this.seat = /^\d+$/.test(eyes) ? Number(eyes) : null;
  }

  /** @param {number} move */
  has(move) {
    return this.#frames.has(move);
  }

  /**
   * @param {number} move
   * @returns {Promise<Frame>} That move, or the last if there are fewer.
   */
  async frame(move) {
    const known = this.#frames.get(move);
    if (known) return known;
    const fetched = this.#line.then(() => this.#frames.get(move) ?? this.#fetch(`move=${move}`));
    this.#line = fetched.catch(() => undefined);
    return fetched;
  }

  /** @param {number} step Of the record, by which the views of one game line up. */
  frameAtStep(step) {
    return this.#fetch(`step=${step}`);
  }

  /**
   * @param {string} place
   * @returns {Promise<Frame>}
   */
  async #fetch(place) {
    const page = await this.api.request("GET", `/replay?view=${this.eyes}&${place}`);
    this.moves = page.moves;
    for (const frame of page.items) this.#frames.set(frame.move, frame);
    return /** @type {Frame} */ (this.#frames.get(page.move));
  }
}
