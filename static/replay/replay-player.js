/** Holds a replay's position, and seeks, plays and pauses it. The latest request always wins. */

import { sleep } from "../site/animation.js";
import { ignoreRefusal, Refusal } from "../tables/api.js";
import { FrameCache } from "./frame-cache.js";

/** @import { Api } from "../tables/api.js" */
/** @import { FrameRenderer } from "./frame-renderer.js" */
/** @import { Frame } from "../tables/api-types.js" */

const MILLISECONDS_A_MOVE = 1_000;
const READ_AHEAD = 10;
// Fetches are debounced, so that dragging the slider does not load every page that it passes.
const FETCH_DEBOUNCE = 150;

export class ReplayPlayer {
  /** The move that was asked for last, which may still be on its way. */
  move = 1;
  speed = 1;
  playing = false;
  /** @type {{cache: FrameCache, frame: Frame} | null} */
  shown = null;
  /** @type {Refusal | null} */
  loadError = null;
  #request = 0;
  /**
   * @type {Frame["step"]} The record's step to show. It is kept across changes of view, some
   *   of which lack that step.
   */
  #step;

  /**
   * @param {Api} api
   * @param {string} viewpoint
   * @param {FrameRenderer} renderer
   * @param {() => void} changed
   */
  constructor(api, viewpoint, renderer, changed) {
    this.api = api;
    /** The view that was asked for last. */
    this.viewpoint = viewpoint;
    this.cache = new FrameCache(api, viewpoint);
    this.renderer = renderer;
    this.changed = changed;
  }

  /** @param {number} move */
  async seek(move) {
    this.playing = false;
    await this.#go(move);
  }

  /**
   * Switches to another view, at the same moment of the game.
   * @param {string} viewpoint
   */
  async switchView(viewpoint) {
    this.#step ??= this.shown?.frame.step;
    const [cache, step] = [new FrameCache(this.api, viewpoint), this.#step ?? 1];
    this.playing = false;
    await this.#show(cache, () => cache.frameAtStep(step));
  }

  async toggle() {
    this.playing = !this.playing;
    this.changed();
    if (!this.playing) return;
    let next = this.move < this.cache.moves ? this.move + 1 : 1;
    for (;;) {
      const going = this.#go(next);
      const request = this.#request;
      await going;
      if (request !== this.#request) return;
      if (this.loadError || this.move >= this.cache.moves) break;
      await sleep(MILLISECONDS_A_MOVE / this.speed);
      if (request !== this.#request || !this.playing) return;
      next = this.move + 1;
    }
    this.playing = false;
    this.changed();
  }

  /** @param {number} wanted */
  async #go(wanted) {
    const { cache } = this;
    const move = Math.max(1, Math.min(wanted, cache.moves || wanted));
    if (move === this.move && this.shown && !this.loadError) return this.changed();
    this.move = move;
    this.#step = undefined;
    await this.#show(cache, async (isWanted) => {
      if (this.shown && !cache.has(move)) await sleep(FETCH_DEBOUNCE);
      return isWanted() ? cache.frame(move) : null;
    });
  }

  /**
   * @param {FrameCache} cache
   * @param {(isWanted: () => boolean) => Promise<Frame | null>} find
   */
  async #show(cache, find) {
    this.viewpoint = cache.viewpoint;
    this.loadError = null;
    const request = ++this.#request;
    const isWanted = () => request === this.#request;
    this.changed();
    const frame = await find(isWanted).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return error;
    });
    if (!frame || !isWanted()) return;
    if (frame instanceof Refusal) {
      this.loadError = frame;
      return this.changed();
    }
    const follows = this.shown?.cache === cache && frame.move === this.shown.frame.move + 1;
    Object.assign(this, { cache, move: frame.move, shown: { cache, frame } });
    this.changed();
    if (this.playing)
      cache.frame(Math.min(frame.move + READ_AHEAD, cache.moves)).catch(ignoreRefusal);
    if (follows && !(this.playing && this.speed > 1))
      await this.renderer.advance(frame, cache.seat);
    else this.renderer.jumpTo(frame, cache.seat);
  }
}
