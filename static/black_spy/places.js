/** The players round the table, each with a name plate and room for the card that they play. */

import { flyAway, flyFrom } from "../site/animation.js";
import { h, redraw } from "../site/dom.js";
import { _, number, pgettext, signed } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { playerLabel } from "../tables/players.js";
import { cardBack, cardElement } from "./cards.js";

/** @import { Player, Table } from "../tables/types.js" */

/**
 * Grid areas, clockwise from the viewer, so that the player on their left is on the left.
 * @type {Record<number, string[]>}
 */
const AREAS = {
  3: ["south", "north-west", "north-east"],
  4: ["south", "west", "north", "east"],
  5: ["south", "south-west", "north-west", "north-east", "south-east"],
  6: ["south", "south-west", "north-west", "north", "north-east", "south-east"],
};

export class Places {
  element = h("div", { class: "places" });
  /** @type {{place: HTMLElement, plate: HTMLElement, spot: HTMLElement}[]} */
  #seats = [];

  /** @param {Table} table */
  #build(table) {
    this.#seats = table.players.map(({ seat }) => {
      const area = AREAS[table.seats][(seat - (table.seat ?? 0) + table.seats) % table.seats];
      const plate = h("div", { class: "plate" });
      const spot = h("div", {
        class: "spot",
        "data-led": pgettext("first card of a trick", "Led"),
      });
      const place = h("div", { class: `place ${area}`, "data-seat": seat }, plate, spot);
      return { place, plate, spot };
    });
    this.element.prepend(...this.#seats.map(({ place }) => place));
  }

  /**
   * @param {Table} table
   * @param {{blank?: boolean}} [options] Blank plates, for the draw that decides who deals.
   */
  showPlates(table, { blank = false } = {}) {
    if (this.#seats.length === 0) this.#build(table);
    const { view } = table;
    for (const player of table.players) {
      const { seat } = player;
      const { place, plate } = this.#seats[seat];
      const awaited = view.phase === "pass" ? !view.passed[seat] : view.turn === seat;
      place.classList.toggle("awaited", awaited && !blank && table.status === "playing");
      const facts = {
        player,
        mine: seat === table.seat,
        deals: !blank && view.dealer === seat,
        total: view.totals[seat],
        points: view.points[seat],
      };
      redraw(plate, facts, () => plateContents(facts));
    }
  }

  /** @param {Table} table */
  showCards({ view }) {
    this.#seats.forEach(({ spot }, seat) => {
      /** @type {{seat: number, card: string}[]} */
      const trick = view.trick;
      const play = trick.find((made) => made.seat === seat);
      const wanted = play?.card ?? (view.phase === "pass" && view.passed[seat] ? "pass" : null);
      if (wanted !== (spot.firstElementChild?.getAttribute("card") ?? null))
        this.#put(seat, wanted);
      spot.classList.toggle("led", play !== undefined && play === trick[0]);
    });
  }

  /**
   * @param {number} seat
   * @param {string | null} card "pass" for three cards face down.
   */
  #put(seat, card) {
    const { spot } = this.#seats[seat];
    spot.replaceChildren();
    spot.classList.remove("led");
    if (card === null) return null;
    const faceDown = () =>
      h(
        "div",
        { class: "packet", card, role: "img", "aria-label": _("Has passed") },
        [1, 2, 3].map(cardBack),
      );
    return spot.appendChild(card === "pass" ? faceDown() : cardElement(card));
  }

  /** @param {number} seat */
  plateBox(seat) {
    return this.#seats[seat].plate.getBoundingClientRect();
  }

  /**
   * @param {number} seat
   * @param {string} card
   * @param {DOMRect} [origin]
   */
  async lay(seat, card, origin = this.plateBox(seat)) {
    this.#seats[seat].place.classList.remove("awaited");
    const element = this.#put(seat, card);
    if (element) await flyFrom(element, origin);
  }

  /** @param {number} seat */
  highlight(seat) {
    this.#seats[seat].spot.firstElementChild?.classList.add("taking");
  }

  /**
   * Animates each card on the table away, to the seat that `destinationOf` gives.
   * @param {(seat: number) => number} destinationOf
   */
  async sweep(destinationOf) {
    await Promise.all(
      this.#seats.map(({ spot }, seat) => {
        spot.classList.remove("led");
        const card = spot.firstElementChild;
        return card && flyAway(card, this.plateBox(destinationOf(seat)));
      }),
    );
  }
}

/** @param {{player: Player, mine: boolean, deals: boolean, total: number, points: number}} facts */
function plateContents({ player, mine, deals, total, points }) {
  const kind = mine && !player.resigned ? _("you") : playerLabel(player);
  const inPlay = { class: points > 0 ? "taken" : "taken bonus", title: _("Taken in this deal") };
  return [
    portrait(player.portrait),
    h("strong", { title: player.name }, h("bdi", {}, player.name)),
    h("span", { class: "kind" }, kind),
    h(
      "span",
      { class: "tally" },
      h("span", { class: "unseen" }, _("Total")),
      h("span", { title: _("Total") }, number(total)),
      points !== 0 && h("span", { class: "unseen" }, inPlay.title),
      points !== 0 && h("span", inPlay, signed(points)),
    ),
    deals && h("span", { class: "dealer" }, _("Dealer")),
  ];
}
