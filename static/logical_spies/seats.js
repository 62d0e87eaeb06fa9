/** The players round the table, and the cards that fly between them. */

import { prefersReducedMotion } from "../site/animation.js";
import { h } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { faceOrBack } from "./cards.js";
import { Plate } from "./plate.js";

/**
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

/** @param {number} exposed */
function ownTitle(exposed) {
  return exposed > 0
    ? ngettext("Your cards: %(count)s is exposed", "Your cards: %(count)s are exposed", exposed)
    : _("Your secret cards");
}

export class Seats {
  centre = h("div", { class: "centre" });
  /** @type {number[]} The people's seats that bots are playing. */
  absent = [];
  #overlay = h("div", { class: "air", "aria-hidden": "true" });

  /**
   * @param {string[]} names
   * @param {number | null} viewer
   * @param {((seat: number) => void) | null} tapped
   */
  constructor(names, viewer, tapped) {
    this.names = names;
    this.viewer = viewer;
    this.plates = names.map((_name, seat) => new Plate(tapped && (() => tapped(seat))));
    const first = viewer === null ? 0 : viewer + 1;
    /** Clockwise from the viewer's left. */
    this.others = names
      .map((_name, step) => (first + step) % names.length)
      .filter((seat) => seat !== viewer);
    for (const [seat, plate] of this.plates.entries()) plate.element.dataset.seat = String(seat);
    const own = viewer === null ? null : this.plates[viewer].element;
    own?.classList.add("own");
    const others = this.others.map((seat) => this.plates[seat].element);
    this.element = h(
      "div",
      { class: "ls-seats", "data-others": others.length },
      h("div", { class: "others" }, others),
      this.centre,
      own,
      this.#overlay,
    );
  }

  /**
   * @param {Scene} scene
   * @param {boolean} searching
   */
  show(scene, searching) {
    this.element.classList.toggle("searching", searching);
    for (const [seat, plate] of this.plates.entries()) {
      const own = seat === this.viewer;
      const name = [this.names[seat], this.absent.includes(seat) && _("bot")].filter(Boolean);
      plate.show({
        name: own ? ownTitle(scene.exposed[seat].length) : name.join(" · "),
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
    plate.showAction(pile === seat ? _("draws") : _("from %(name)s", { name: this.#name(pile) }));
    this.#fly(this.plates[pile].pile, plate.hand);
  }

  /**
   * @param {number} seat
   * @param {number} to
   * @param {string | null} [card] Its face, for the one who saw it.
   */
  passed(seat, to, card) {
    this.plates[seat].showAction(_("to %(name)s", { name: this.#name(to) }));
    this.#fly(this.plates[seat].hand, this.plates[to].pile, card);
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

  /** @param {number} seat */
  #name(seat) {
    return seat === this.viewer ? _("you") : this.names[seat];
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
