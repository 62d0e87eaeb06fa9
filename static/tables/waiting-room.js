/** A table before its start: the invitation, the seats and the settings. */

import { pairingForm } from "../room/host-controls.js";
import { button, h, redraw } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { randomId } from "./api.js";
import { inviteByName, linkBox } from "./invitation.js";
import { botLabel, playerLabel } from "./players.js";
import { estimateText, settingsFields } from "./settings.js";

/** @import { Api } from "./api.js" */
/** @import { InitialData, Game, Player, Table } from "./types.js" */

const MAX_EMPTY_CHAIRS = 7;

export class WaitingRoom {
  #invitation = h("section", { class: "paper ticket" });
  #seats = h("section", { class: "gathering" });
  #usualSettings = h("div", { class: "settings" });
  #rareSettings = h("div", { class: "settings" });
  #bigScreen = h("details", {}, h("summary", {}, _("Show on a big screen")));
  #byName = h("details", {}, h("summary", {}, _("Invite a member by name")));
  #advice = h("p", { class: "caution" });
  #actions = h("div", { class: "actions docked" });
  #starting = false;

  /**
   * @param {HTMLElement} root
   * @param {InitialData} initialData
   * @param {Api} api
   * @param {Game} game
   */
  constructor(root, initialData, api, game) {
    this.game = game;
    this.initialData = initialData;
    this.api = api;
    this.#bigScreen.append(pairingForm(api, initialData.invitation));
    this.#byName.append(inviteByName(api));
    const rules = `/games/${initialData.table.game}/rules`;
    const leaflet = h(
      "section",
      { class: "paper leaflet" },
      h(
        "div",
        { class: "lid" },
        h("img", { loading: "lazy", src: root.dataset.art, alt: "" }),
        h(
          "div",
          {},
          h("h2", {}, initialData.game.title),
          h("a", { href: rules }, _("How to play")),
        ),
      ),
      this.#usualSettings,
      this.#advice,
      h("details", {}, h("summary", {}, _("More options")), this.#rareSettings),
      this.#bigScreen,
    );
    const people = h("div", { class: "stack" }, this.#invitation, this.#seats);
    root.append(h("div", { class: "spread" }, people, leaflet), this.#actions);
  }

  /** @param {Table} table */
  show(table) {
    const { players, seats, seat, host, hosting, options, clock, visibility } = table;
    this.#bigScreen.hidden = this.#byName.hidden = !hosting;
    this.#advice.textContent = this.game.advice?.(table) ?? "";
    this.#advice.hidden = !this.#advice.textContent;
    // The players come first in a room, whose large screen does the inviting, and for a guest.
    this.#invitation.classList.toggle("last", table.room || !hosting);
    redraw(this.#invitation, visibility, () => [
      h("h2", {}, _("Invite your friends")),
      linkBox(this.initialData.invitation),
      visibility === "private" &&
        h("p", { class: "hint" }, _("It opens only for invited members.")),
      this.#byName,
    ]);
    const idle = awaitsItsHost(table);
    redraw(this.#seats, [players, seats, seat, host, hosting, table.has_space, idle], () =>
      this.#seating(table),
    );
    const settings = [seats, hosting, options, clock, visibility, table.room, table.rated];
    const { usual, rare } = settingsFields(table, this.initialData.game, this.api);
    redraw(this.#usualSettings, settings, () => usual);
    redraw(this.#rareSettings, settings, () => rare);
    const facts = [players, seats, seat, host, hosting, options, clock, table.has_space];
    redraw(this.#actions, facts, () => [
      h("p", { class: "estimate" }, estimateText(table)),
      this.#nextSteps(table),
    ]);
  }

  /** @param {Table} table */
  #seating(table) {
    const free = table.seats - table.players.length;
    const hasRoom = free > 0 || table.has_space;
    const vacancies =
      free > 0
        ? ngettext("%(count)s free seat", "%(count)s free seats", free)
        : _("There is room for more.");
    const emptyChairs = Array.from({ length: Math.min(free, MAX_EMPTY_CHAIRS) }, () =>
      h("li", { class: "chair empty", "aria-hidden": "true" }),
    );
    const addBot = (/** @type {string} */ level) =>
      button(`+\u00a0${botLabel(level)}`, () => this.api.attempt("/bots", { level }), {
        "aria-label": _("Add: %(bot)s", { bot: botLabel(level) }),
      });
    return [
      h("header", {}, h("h2", {}, _("Players")), hasRoom && h("p", {}, vacancies)),
      h(
        "ol",
        { class: "chairs" },
        table.players.map((player) => this.#chair(table, player)),
        emptyChairs,
      ),
      hasRoom &&
        table.hosting &&
        !table.campaign &&
        h("div", { class: "recruits" }, this.initialData.game.levels.map(addBot)),
      awaitsItsHost(table) &&
        h(
          "p",
          {},
          _(
            "If the host keeps a full table waiting, their seat is freed and another player hosts.",
          ),
        ),
    ];
  }

  /**
   * @param {Table} table
   * @param {Player} player
   */
  #chair(table, player) {
    const { name, seat } = player;
    const mine = seat === table.seat;
    const notes = [mine && _("you"), seat === table.host.seat ? _("host") : playerLabel(player)];
    const remove = () => this.api.attempt(`/seats/${seat}`, {}, "DELETE");
    const leave = async () => (await this.api.attempt("/resign")) && location.assign("/");
    const face = portrait(player.portrait);
    const editor = {
      class: "own-face",
      href: `/me/portrait?next=${location.pathname}`,
      "aria-label": _("Change your portrait"),
      title: _("Change your portrait"),
    };
    const removal = { "aria-label": _("Remove %(name)s", { name }), "data-key": `remove-${seat}` };
    return h(
      "li",
      { class: mine ? "chair mine" : "chair" },
      mine ? h("a", editor, face) : face,
      h("strong", { title: name }, h("bdi", {}, name)),
      h("span", {}, notes.filter(Boolean).join(" · ")),
      mine && button(_("Leave"), leave),
      table.hosting && !mine && button(_("Remove"), remove, removal),
    );
  }

  /** @param {Table} table */
  #nextSteps(table) {
    const count = table.players.length;
    const full = count === table.seats;
    const sit = () => this.api.attempt("/join", { entropy: randomId() });
    const seatButton =
      table.seat === null && table.has_space && button(_("Take a seat"), sit, { class: "primary" });
    if (!table.hosting) {
      const waiting =
        table.seat === null
          ? _("Every seat is taken, so you are watching.")
          : _("Waiting for %(name)s to start the game.", { name: table.host.name });
      return [seatButton || h("p", {}, waiting)];
    }
    if (full)
      return [
        seatButton,
        button(_("Start the game"), () => this.#start(table, count), { class: "primary" }),
      ];
    const enough = table.seat_counts?.includes(count);
    return [
      seatButton,
      enough &&
        button(_("Start with %(count)s", { count }), () => this.#start(table, count), {
          class: "primary",
        }),
      !table.campaign &&
        button(_("Fill with bots and start"), () => this.#start(table, table.seats), {
          class: !(enough || seatButton) && "primary",
        }),
    ];
  }

  /**
   * @param {Table} table
   * @param {number} seats
   */
  async #start(table, seats) {
    if (this.#starting) return;
    this.#starting = true;
    /** @type {Table | null} */
    let now = seats === table.seats ? table : await this.api.attempt("", { seats }, "PATCH");
    while (now && now.players.length < now.seats) {
      now = await this.api.attempt("/bots", { level: "normal" });
    }
    if (now) await this.api.attempt("/start", { entropy: randomId() });
    this.#starting = false;
  }
}

/**
 * Whether a full public table waits only for its host, as in games/tables/commands/idle_hosts.py.
 * @param {Table} table
 */
function awaitsItsHost({ players, host, visibility, has_space, room, campaign }) {
  const others = players.some((player) => !player.bot && player.seat !== host.seat);
  return visibility === "public" && others && !(has_space || room || campaign);
}
