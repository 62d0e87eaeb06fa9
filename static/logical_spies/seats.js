/** The players round the table, and the cards that fly between them. */

import { prefersReducedMotion } from "../site/animation.js";
import { h } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { faceOrBack, picture } from "./cards.js";
import { Plate } from "./plate.js";
import { chooseSeating } from "./seating.js";

/**
 * @typedef {{name: string, portrait: string}} Person
 *
 * @typedef {object} Scene What lies on the table. A view is one, and a replay makes its own.
 * @property {number[]} piles
 * @property {number[]} looking
 * @property {string | null} holding
 * @property {number[]} missing
 * @property {string[][]} exposed
 * @property {string[]} identity
 * @property {string[]} sought
 */

const FLIGHT = 250;
const READING_DELAY = 350;
const ARROW_STAYS = 1_400;

/** @param {number} exposed */
function ownTitle(exposed) {
  return exposed > 0
    ? ngettext("Your cards: %(count)s is exposed", "Your cards: %(count)s are exposed", exposed)
    : _("Your secret cards");
}

/**
 * The straight line from the middle of one element to the middle of another.
 * @param {HTMLElement[]} ends
 */
function between(...ends) {
  const [[x, y], [toX, toY]] = ends
    .map((end) => end.getBoundingClientRect())
    .map((box) => [box.left + box.width / 2, box.top + box.height / 2]);
  return { x, y, angle: Math.atan2(toY - y, toX - x), length: Math.hypot(toX - x, toY - y) };
}

export class Seats {
  eye = h("div", { class: "eye" }, picture("eye"), picture("iris"));
  centre = h("div", { class: "centre" }, this.eye);
  /** @type {number | null} Whose turn it is to accuse. */
  #accuser = null;
  /** @type {HTMLElement[]} Each seat's latest arrow. */
  #arrows = [];
  /** @type {number[]} The people's seats that bots are playing. */
  absent = [];
  #overlay = h("div", { class: "air", "aria-hidden": "true" });

  /**
   * @param {Person[]} people
   * @param {number | null} viewer
   * @param {((seat: number) => void) | null} tapped
   */
  constructor(people, viewer, tapped) {
    this.people = people;
    this.viewer = viewer;
    this.plates = people.map((_person, seat) => new Plate(tapped && (() => tapped(seat))));
    const first = viewer === null ? 0 : viewer + 1;
    /** Clockwise from the viewer's left. */
    this.others = people
      .map((_person, step) => (first + step) % people.length)
      .filter((seat) => seat !== viewer);
    for (const [seat, plate] of this.plates.entries()) plate.element.dataset.seat = String(seat);
    const own = viewer === null ? null : this.plates[viewer].element;
    own?.classList.add("own");
    const others = this.others.map((seat) => this.plates[seat].element);
    const parts = [h("div", { class: "others" }, others), this.centre, own, this.#overlay];
    this.tabletop = h("div", {}, parts);
    this.tabletop.style.setProperty("--count", String(others.length));
    this.element = h("div", { class: "ls-seats" }, this.tabletop);
    new ResizeObserver(([{ contentRect }]) => this.#arrange(contentRect)).observe(this.element);
  }

  /** @param {DOMRectReadOnly} space */
  #arrange(space) {
    const { shape, em, spots } = chooseSeating(this.others.length, this.viewer !== null, space);
    this.tabletop.className = `ls-table ${shape}`;
    this.tabletop.style.fontSize = `${em}px`;
    for (const [at, seat] of this.others.entries()) {
      const { style } = this.plates[seat].element;
      style.setProperty("--x", String(spots[at][0]));
      style.setProperty("--y", String(spots[at][1]));
    }
    this.spotlight(this.#accuser);
  }

  /**
   * Turns the eye's beam on the player who may accuse.
   * @param {number | null} accuser
   */
  spotlight(accuser) {
    this.#accuser = accuser;
    this.eye.classList.toggle("lit", accuser !== null);
    for (const [seat, { element }] of this.plates.entries())
      element.classList.toggle("speaking", seat === accuser);
    if (accuser !== null) this.#lookAt(this.plates[accuser].element);
  }

  /** @param {HTMLElement} target */
  #lookAt(target) {
    const { angle, length } = between(this.eye, target);
    this.eye.style.setProperty("--angle", `${angle}rad`);
    this.eye.style.setProperty("--length", `${length}px`);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} searching
   */
  show(scene, searching) {
    this.element.classList.toggle("searching", searching);
    for (const [seat, plate] of this.plates.entries()) {
      const own = seat === this.viewer;
      const name = [this.people[seat].name, this.absent.includes(seat) && _("bot")].filter(Boolean);
      plate.show({
        name: own ? ownTitle(scene.exposed[seat].length) : name.join(" · "),
        portrait: this.people[seat].portrait,
        pile: scene.piles[seat],
        looking: scene.looking.includes(seat),
        holding: own ? scene.holding : null,
        missing: scene.missing[seat],
        exposed: scene.exposed[seat],
        identity: own ? scene.identity : [],
        sought: own ? scene.sought : [],
        searching,
      });
      if (!searching) plate.showAction();
      else if (scene.missing[seat] === 0 && scene.exposed[seat].length < 4)
        plate.showAction(_("all found"));
    }
  }

  /**
   * @param {number} seat
   * @param {number} pile
   */
  drew(seat, pile) {
    const plate = this.plates[seat];
    const name = this.people[pile].name;
    const from = pile === this.viewer ? _("from you") : _("from %(name)s", { name });
    plate.showAction(pile === seat ? _("draws") : from);
    this.#fly(this.plates[pile].pile, plate.hand);
    if (pile !== seat) this.#point(seat, this.plates[pile].pile, plate.hand, "taken");
  }

  /**
   * @param {number} seat
   * @param {number} to
   * @param {string | null} [card] Its face, for the one who saw it.
   */
  passed(seat, to, card) {
    const name = this.people[to].name;
    this.plates[seat].showAction(to === this.viewer ? _("to you") : _("to %(name)s", { name }));
    this.#fly(this.plates[seat].hand, this.plates[to].pile, card);
    this.#point(seat, this.plates[seat].hand, this.plates[to].pile);
    this.#lookAt(this.plates[to].pile);
  }

  /**
   * @param {number} seat
   * @param {string | null} [card]
   */
  kept(seat, card) {
    const plate = this.plates[seat];
    plate.showAction(_("keeps it"));
    // Delay the flight: a rival's card is still on its way from the pile, and one's own needs time
    // to be read.
    this.#fly(plate.hand, plate.slots, card, card ? READING_DELAY : FLIGHT, "kept");
  }

  /**
   * @param {number} seat
   * @param {number[]} piles
   */
  collected(seat, piles) {
    this.plates[seat].showAction(_("takes the rest"));
    for (const [pile, size] of piles.entries()) {
      for (let card = 0; card < size; card++)
        this.#fly(this.plates[pile].pile, this.plates[seat].slots, null, FLIGHT + card * 90);
    }
  }

  /**
   * Leaves an arrow, with the mover's portrait, along the way that a card went. A flight alone is
   * too quick to follow from across a room.
   * @param {number} seat
   * @param {HTMLElement} from
   * @param {HTMLElement} to
   */
  #point(seat, from, to, className = "") {
    const frame = this.#overlay.getBoundingClientRect();
    const { x, y, angle, length } = between(from, to);
    const arrow = h("div", { class: `arrow ${className}` }, portrait(this.people[seat].portrait));
    arrow.style.left = `${x - frame.left}px`;
    arrow.style.top = `${y - frame.top}px`;
    arrow.style.width = `${length}px`;
    arrow.style.setProperty("--angle", `${angle}rad`);
    this.#arrows[seat]?.remove();
    this.#arrows[seat] = arrow;
    this.#overlay.prepend(arrow);
    setTimeout(() => arrow.remove(), ARROW_STAYS);
  }

  /**
   * Animates a card from one element to another. Nothing waits for it, so six players' cards can be
   * in the air together.
   * @param {HTMLElement} from
   * @param {HTMLElement} to
   * @param {string | null} [card]
   */
  #fly(from, to, card, delay = 0, className = "") {
    const still = prefersReducedMotion();
    if (still && !(card && delay)) return;
    const frame = this.#overlay.getBoundingClientRect();
    const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
    // The table is hidden behind a replay of the search.
    if (start.width === 0) return;
    const ghost = faceOrBack(card, className);
    ghost.style.setProperty("--card", `${start.width}px`);
    /** @param {DOMRect} box */
    const over = (box) => {
      const x = box.left + (box.width - start.width) / 2 - frame.left;
      const y = box.top + (box.height - start.height) / 2 - frame.top;
      const scale = Math.min(box.width / start.width, box.height / start.height);
      return { transform: `translate(${x}px, ${y}px) scale(${scale})`, visibility: "visible" };
    };
    this.#overlay.append(ghost);
    const fill = card ? "both" : "forwards";
    const path = [over(start), over(still ? start : end)];
    ghost.animate(path, { duration: FLIGHT, delay, fill, easing: "ease-out" });
    setTimeout(() => ghost.remove(), delay + FLIGHT);
  }
}
