/** Where a replay stands, and how it moves on. The latest request always wins. */

import { rest } from "../site/motion.js";
import { ignoreRefusal, Refusal } from "../tables/api.js";
import { Reel } from "./reel.js";

/** @import { Api } from "../tables/api.js" */
/** @import { Projector } from "./projector.js" */
/** @import { Frame } from "./reel.js" */

const MILLISECONDS_A_MOVE = 1_000;
const READ_AHEAD = 10;
// A slider that is dragged across a long game should not fetch every page that it passes.
const SETTLING = 150;

export class Player {
  /** The move that was asked for last, which may still be on its way. */
  move = 1;
  speed = 1;
  playing = false;
  /** @type {{reel: Reel, frame: Frame} | null} */
  shown = null;
  /** @type {Refusal | null} */
  trouble = null;
  #request = 0;
  /** @type {number | undefined} Kept across changes of view, some of which lack that step. */
  #step;

  /**
   * @param {Api} api
   * @param {string} eyes
   * @param {Projector} projector
   * @param {() => void} changed
   */
  constructor(api, eyes, projector, changed) {
    this.api = api;
    /** The view that was asked for last. */
    this.eyes = eyes;
    this.reel = new Reel(api, eyes);
    this.projector = projector;
    this.changed = changed;
  }

  /** @param {number} move */
  async seek(move) {
    this.playing = false;
    await this.#go(move);
  }

  /** @param {string} eyes The same moment, as someone else saw it. */
  async lookThrough(eyes) {
    this.#step ??= this.shown?.frame.step;
    const [reel, step] = [new Reel(this.api, eyes), this.#step ?? 1];
    this.playing = false;
    await this.#show(reel, () => reel.frameAtStep(step));
  }

  async toggle() {
    this.playing = !this.playing;
    this.changed();
    if (!this.playing) return;
    let next = this.move < this.reel.moves ? this.move + 1 : 1;
    for (;;) {
      const going = this.#go(next);
      const request = this.#request;
      await going;
      if (request !== this.#request) return;
      if (this.trouble || this.move >= this.reel.moves) break;
      await rest(MILLISECONDS_A_MOVE / this.speed);
      if (request !== this.#request || !this.playing) return;
      next = this.move + 1;
    }
    this.playing = false;
    this.changed();
  }

  /** @param {number} wanted */
  async #go(wanted) {
    const { reel } = this;
    const move = Math.max(1, Math.min(wanted, reel.moves || wanted));
    if (move === this.move && this.shown && !this.trouble) return this.changed();
    this.move = move;
    this.#step = undefined;
    await this.#show(reel, async (isWanted) => {
      if (this.shown && !reel.has(move)) await rest(SETTLING);
      return isWanted() ? reel.frame(move) : null;
    });
  }

  /**
   * @param {Reel} reel
   * @param {(isWanted: () => boolean) => Promise<Frame | null>} find
   */
  async #show(reel, find) {
    this.eyes = reel.eyes;
    this.trouble = null;
    const request = ++this.#request;
    const isWanted = () => request === this.#request;
    this.changed();
    const frame = await find(isWanted).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return error;
    });
    if (!frame || !isWanted()) return;
    if (frame instanceof Refusal) {
      this.trouble = frame;
      return this.changed();
    }
    const follows = this.shown?.reel === reel && frame.move === this.shown.frame.move + 1;
    Object.assign(this, { reel, move: frame.move, shown: { reel, frame } });
    this.changed();
    if (this.playing)
      reel.frame(Math.min(frame.move + READ_AHEAD, reel.moves)).catch(ignoreRefusal);
    if (follows && !(this.playing && this.speed > 1))
      await this.projector.advance(frame, reel.seat);
    else this.projector.cut(frame, reel.seat);
  }
}
