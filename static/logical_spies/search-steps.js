/** Turns a recorded search into steps that can be shown forwards or backwards. */

import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Seats } from "./seats.js";
import { collected, drew, kept, passed } from "./text.js";

/** @import { Person, Scene } from "./seats.js" */

/**
 * @typedef {{seat: number, pile: number | null, to: number | null, card?: string}} Errand
 * @typedef {{piles: number[], missing: number[], errands: Errand[]}} Search
 * @typedef {{scene: Scene, sentence: string, move: () => void, card?: string}} Step
 */

export class SearchSteps {
  caption = h("p", { class: "caption" });
  #place = h("p", { class: "place" });
  at = 0;
  /** @type {Step[]} */
  steps = [];

  /**
   * @param {Person[]} people
   * @param {number | null} viewer
   * @param {string[]} identity
   * @param {string[][]} exposed
   * @param {Search} search
   */
  constructor(people, viewer, identity, exposed, { piles, missing, errands }) {
    this.cast = { names: people.map(({ name }) => name), viewer };
    this.seats = new Seats(people, viewer, null);
    this.seats.centre.append(h("div", { class: "ticket" }, this.caption, this.#place));
    const held = errands.filter((errand) => errand.pile === null);
    const hidden = viewer === null ? [] : identity.filter((c) => !exposed[viewer].includes(c));
    // After part of a race, the cards that are still to be found are those that turn up.
    const sought =
      viewer !== null && missing[viewer] < hidden.length
        ? hidden.filter((card) => errands.some((errand) => errand.card === card))
        : hidden;
    const looking = held.map((errand) => errand.seat);
    const holding = held.find((errand) => errand.card)?.card ?? null;
    const scene = { piles, missing, exposed, identity, sought, looking, holding };
    this.steps.push({ scene, sentence: _("The search begins."), move() {} });
    for (const errand of errands) this.#addErrand(errand);
    this.#addCollection();
    this.goTo(0);
  }

  get isOver() {
    return this.at === this.steps.length - 1;
  }

  /** @param {number} step */
  goTo(step) {
    const at = Math.max(0, Math.min(this.steps.length - 1, step));
    const { scene, sentence, move } = this.steps[at];
    for (const plate of this.seats.plates) plate.showAction();
    if (at === this.at + 1) move();
    this.at = at;
    this.seats.show(scene, true);
    this.caption.textContent = sentence;
    this.#place.textContent = _("%(at)s of %(count)s", { at: at + 1, count: this.steps.length });
  }

  /**
   * @param {(scene: Scene) => void} change
   * @param {Omit<Step, "scene">} step
   */
  #add(change, step) {
    const scene = JSON.parse(JSON.stringify(this.steps[this.steps.length - 1].scene));
    change(scene);
    this.steps.push({ scene, ...step });
  }

  /** @param {Errand} errand */
  #addErrand({ seat, pile, to, card }) {
    const { seats, cast } = this;
    if (pile !== null) {
      const take = (/** @type {Scene} */ scene) => {
        scene.piles[pile] -= 1;
        scene.looking.push(seat);
        scene.holding = card ?? scene.holding;
      };
      const sentence = drew(cast, seat, pile, card);
      this.#add(take, { sentence, card, move: () => seats.drew(seat, pile) });
    }
    const release = (/** @type {Scene} */ scene) => {
      scene.looking = scene.looking.filter((other) => other !== seat);
      if (card) scene.holding = null;
      if (to !== null) scene.piles[to] += 1;
      else scene.missing[seat] -= 1;
      scene.sought = scene.sought.filter((own) => own !== card);
    };
    this.#add(release, {
      sentence: to === null ? kept(cast, seat) : passed(cast, seat, to),
      move: () => (to === null ? seats.kept(seat, card) : seats.passed(seat, to, card)),
    });
  }

  #addCollection() {
    const { piles, missing } = this.steps[this.steps.length - 1].scene;
    const last = missing.findIndex(Boolean);
    const clear = (/** @type {Scene} */ scene) => {
      scene.piles.fill(0);
      scene.missing.fill(0);
      scene.sought = [];
    };
    const move = () => this.seats.collected(last, piles);
    this.#add(clear, { sentence: collected(this.cast, last), move });
  }
}
