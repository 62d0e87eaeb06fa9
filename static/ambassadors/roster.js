/** The players, each at a window that shows what this viewer may know and can be tapped. */

import { h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { nameAt, playerLabel } from "../tables/players.js";
import { cardIndex, ROLES, rolePortrait } from "./roles.js";
import { layOut } from "./roster-layout.js";

/** @import { Player, Table } from "../tables/types.js" */
/** @typedef {{seat: number, target: number}} Pick */

/**
 * @typedef {object} Selection
 * @property {number[] | null} tappable Null when there is nothing to choose.
 * @property {number | null} chosen
 * @property {Map<number, string>} notes
 */

export class Roster {
  element = h("div", { class: "roster", role: "group", "aria-label": _("Players") });
  /** @type {{tile: HTMLElement, status: HTMLElement, marks: HTMLElement}[]} */
  #windows = [];
  #people = "";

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
      const { tile, status, marks } = this.#windows[player.seat];
      const facts = tileState(table, player, notes.get(player.seat) ?? "");
      tile.className = `tile ${facts.mood}`;
      tile.setAttribute("aria-disabled", String(!tappable?.includes(player.seat)));
      tile.setAttribute("aria-pressed", String(chosen === player.seat));
      status.textContent = facts.status;
      status.classList.toggle("minor", facts.minor);
      redraw(marks, facts, () => [
        facts.role &&
          h(
            "span",
            { class: "known" },
            facts.card && cardIndex(facts.card),
            rolePortrait(facts.role),
          ),
        facts.tally > 0 && h("span", { class: "votes" }, facts.tally),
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
    for (const { seat } of table.players) {
      const card = draws.find((draw) => draw.seat === seat)?.card;
      redraw(this.#windows[seat].marks, card ?? null, () => [card && cardIndex(card)]);
    }
  }

  /** @param {Table} table */
  #build(table) {
    if (this.#windows.length === 0) {
      this.#windows = table.players.map(({ seat }) => ({
        tile: h("button", {
          type: "button",
          class: "tile",
          "data-seat": seat,
          onclick: () => this.tapped(seat),
        }),
        status: h("span", { class: "status" }),
        marks: h("span", { class: "marks" }),
      }));
      const fit = () => layOut(this.element);
      new ResizeObserver(fit).observe(this.element);
      void document.fonts.ready.then(fit);
    }
    // A player may change their portrait or name during the game.
    const people = table.players.map((player) => [player.name, player.portrait]);
    if (JSON.stringify(people) === this.#people) return;
    this.#people = JSON.stringify(people);
    for (const player of table.players) {
      const { tile, status, marks } = this.#windows[player.seat];
      tile.replaceChildren(
        h("span", { class: "who" }, h("strong", {}, h("bdi", {}, player.name)), status),
        h("span", { class: "window" }, portrait(player.portrait), marks),
      );
      if (!tile.parentElement) this.element.append(tile);
    }
    layOut(this.element);
  }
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
  const known = role ? ROLES[role].name : "";
  const fallback = seat === table.seat && !removed ? _("you") : known;
  const status =
    (pick && !removed ? `→ ${nameAt(table, pick.target)}` : deed) ||
    (openly && !removed && note) ||
    fallback;
  const label = playerLabel({ ...player, guest: false });
  return {
    role,
    mood,
    card: removed?.card ?? null,
    status: status || label,
    // A minor status gives way to the face, where there is no room for both.
    minor: status ? !removed && status === ROLES.ambassador.name : Boolean(label),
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
    if (trial.yes.includes(seat)) return ["said-yes", _("voted yes")];
    return trial.no.includes(seat) ? ["said-no", _("voted no")] : ["", ""];
  }
  if (!trial || !(voting || phase === "defence")) return ["", ""];
  const accused = seat === trial.accused ? "accused" : "";
  const said = (/** @type {string} */ vote) => (accused ? `${vote} · ${_("accused")}` : vote);
  if (trial.yes.includes(seat)) return [`yes ${accused}`, said(_("Yes"))];
  if (trial.no.includes(seat)) return [`no ${accused}`, said(_("No"))];
  if (accused) return [accused, _("accused")];
  return ["", seat === trial.accuser ? _("accuser") : ""];
}
