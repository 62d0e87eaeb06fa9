/** The players, as tiles that show what this viewer may know and can be tapped to choose one. */

import { h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { nameAt, playerLabel } from "../tables/players.js";
import { cardIndex, portrait, ROLES } from "./roles.js";

/** @import { Player, Table } from "../tables/types.js" */
/** @typedef {{seat: number, target: number}} Pick */

/**
 * @typedef {object} Selection
 * @property {number[] | null} tappable Null when there is nothing to choose.
 * @property {number | null} chosen
 * @property {Map<number, string>} notes
 */

const LONGEST_LINE = 10;

export class Roster {
  element = h("div", { class: "roster", role: "group", "aria-label": _("Players") });
  /** @type {HTMLButtonElement[]} */
  #tiles = [];

  /** @param {(seat: number) => void} tapped */
  constructor(tapped) {
    this.tapped = tapped;
  }

  /**
   * @param {Table} table
   * @param {Selection} selection
   */
  show(table, { tappable, chosen, notes }) {
    this.#build(table);
    for (const player of table.players) {
      const tile = this.#tiles[player.seat];
      const facts = tileState(table, player, notes.get(player.seat) ?? "");
      tile.className = `tile ${facts.mood}`;
      tile.classList.toggle("moderator", player.seat === table.view.moderator);
      tile.setAttribute("aria-disabled", String(!tappable?.includes(player.seat)));
      tile.setAttribute("aria-pressed", String(chosen === player.seat));
      redraw(tile, facts, () => [
        facts.role ? portrait(facts.role) : facts.dealt && h("span", { class: "card-back" }),
        h(
          "span",
          { class: "who" },
          h("strong", {}, h("bdi", {}, linesOf(player.name).join("\n"))),
          h("span", {}, facts.status),
        ),
        facts.tally > 0 && h("span", { class: "votes" }, facts.tally),
        facts.card && cardIndex(facts.card),
      ]);
    }
    this.element.classList.toggle("choosing", tappable !== null);
  }

  /**
   * @param {Table} table
   * @param {{seat: number, card: string}[]} draws
   */
  showDraw(table, draws) {
    this.#build(table);
    for (const { seat, name } of table.players) {
      const card = draws.find((draw) => draw.seat === seat)?.card;
      redraw(this.#tiles[seat], card ?? null, () => [
        h("span", { class: "who" }, h("strong", {}, name), card && cardIndex(card)),
      ]);
    }
  }

  /** @param {Table} table */
  #build(table) {
    if (this.#tiles.length > 0) return;
    this.#tiles = table.players.map(({ seat }) =>
      h("button", {
        type: "button",
        class: "tile",
        "data-seat": seat,
        onclick: () => this.tapped(seat),
      }),
    );
    for (const { seat, name } of table.players) {
      const lines = linesOf(name);
      const { style } = this.#tiles[seat];
      style.setProperty("--letters", String(Math.max(...lines.map((line) => line.length))));
      style.setProperty("--lines", String(lines.length));
    }
    this.element.dataset.size = table.seats > 16 ? "large" : table.seats > 9 ? "medium" : "small";
    this.element.append(...this.#tiles);
  }
}

/**
 * Splits a name into lines. A long one is broken at the space or hyphen nearest to its middle.
 * @param {string} name
 */
function linesOf(name) {
  const offCentre = (/** @type {number} */ at) => Math.abs(at - name.length / 2);
  const breaks = Array.from(name.matchAll(/\S[ -](?=\S)/g), ({ index }) => index + 2);
  const [at] = breaks.sort((a, b) => offCentre(a) - offCentre(b));
  return name.length > LONGEST_LINE && at ? [name.slice(0, at).trim(), name.slice(at)] : [name];
}

/**
 * What a player's tile shows. In a room a neighbour can see the phone, so only a Moderator's tiles
 * show secrets there.
 * @param {Table} table
 * @param {Player} player
 * @param {string} note
 */
function tileState(table, player, note) {
  const { view } = table;
  const { seat } = player;
  const isSeat = (/** @type {{seat: number}} */ entry) => entry.seat === seat;
  const openly = !table.room || view.role === "moderator";
  const removed = view.removed.find(isSeat);
  const own = seat === table.seat ? view.role : null;
  const secret = openly ? (view.known.find(isSeat)?.role ?? own) : null;
  /** @type {string | null} */
  const role = removed?.role ?? (seat === view.moderator ? "moderator" : secret);

  /** @type {Pick[]} */
  const picks =
    { choosing: view.nominations, ballot: view.ballots, count: view.ballots }[String(view.phase)] ??
    (openly && ["night", "dawn"].includes(view.phase) ? view.picks : []);
  const pick = picks.find(isSeat);
  const [mood, deed] = removed ? ["out", ""] : partInTrial(view, seat);
  const known = role ? ROLES[role].name : playerLabel({ ...player, guest: false });
  const fallback = seat === table.seat && !removed ? _("you") : known;
  return {
    name: player.name,
    dealt: view.round > 0,
    role,
    mood,
    card: removed?.card ?? null,
    status:
      (pick && !removed ? `→ ${nameAt(table, pick.target)}` : deed) || (openly && note) || fallback,
    tally:
      removed || (view.role === "moderator" && view.phase !== "ballot")
        ? 0
        : picks.filter(({ target }) => target === seat).length,
  };
}

/**
 * @param {any} view
 * @param {number} seat
 * @returns {[string, string]} A class name, and a word for the tile.
 */
function partInTrial({ phase, trial, ballots }, seat) {
  const voting = phase === "vote" || (phase === "count" && ballots.length === 0);
  if (trial && phase === "day") {
    // Keep showing a failed vote, or the last voter would never see how it went.
    if (trial.yes.includes(seat)) return ["", _("voted yes")];
    return ["", trial.no.includes(seat) ? _("voted no") : ""];
  }
  if (!trial || !(voting || phase === "defence")) return ["", ""];
  const accused = seat === trial.accused ? "accused" : "";
  const said = (/** @type {string} */ vote) => (accused ? `${vote} · ${_("accused")}` : vote);
  if (trial.yes.includes(seat)) return [`yes ${accused}`, said(_("Yes"))];
  if (trial.no.includes(seat)) return [`no ${accused}`, said(_("No"))];
  if (accused) return [accused, _("accused")];
  return ["", seat === trial.accuser ? _("accuser") : ""];
}
