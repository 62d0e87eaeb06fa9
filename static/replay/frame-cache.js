/** Fetches the frames of one view of a replay, a page at a time, and caches them. */

/** @import { Api } from "../tables/api.js" */
/** @import { Frame } from "../tables/api-types.js" */

export class FrameCache {
  moves = 0;
  /** @type {Map<number, Frame>} */
  #frames = new Map();
  /** @type {Promise<unknown>} Runs requests in turn, so that no page is fetched twice. */
  #queue = Promise.resolve();

  /**
   * @param {Api} api
   * @param {string} viewpoint A seat's number, "spectator" or "all".
   */
  constructor(api, viewpoint) {
    this.api = api;
    this.viewpoint = viewpoint;
    this.seat = /^\d+$/.test(viewpoint) ? Number(viewpoint) : null;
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
    const fetched = this.#queue.then(() => this.#frames.get(move) ?? this.#fetch(`move=${move}`));
    this.#queue = fetched.catch(() => undefined);
    return fetched;
  }

  /**
   * @param {number} step A step of the game's record. Unlike a move's number, it is the same in
   *   every view.
   */
  frameAtStep(step) {
    return this.#fetch(`step=${step}`);
  }

  /**
   * @param {string} query
   * @returns {Promise<Frame>}
   */
  async #fetch(query) {
    const page = await this.api.request("GET", `/replay?view=${this.viewpoint}&${query}`);
    this.moves = page.moves;
    for (const frame of page.items) this.#frames.set(frame.move, frame);
    return /** @type {Frame} */ (this.#frames.get(page.move));
  }
}
