/** A table before its start: the invitation, the seats and the settings. */

import { pairingForm } from "../room/host-controls.js";
import { button, h, redraw } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { randomId } from "./api.js";
import { inviteByName, linkBox } from "./invitation.js";
import { botLabel, isAloneWithBots, playerLabel } from "./players.js";
import { estimateText, settingsForm } from "./settings.js";

/** @import { Api } from "./api.js" */
/** @import { InitialData, Game, Player, Table } from "./types.js" */

export class WaitingRoom {
  #invitation = h("section", { class: "paper" });
  #seats = h("section", { class: "paper" });
  #settings = h("section", { class: "paper" });
  #bigScreen = h("section", { class: "paper" });
  #advice = h("p", { class: "paper caution" });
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
    const side = h("div", { class: "stack" }, this.#invitation, this.#seats);
    const other = h("div", { class: "stack" }, this.#advice, this.#settings, this.#bigScreen);
    root.append(h("div", { class: "spread" }, side, other), this.#actions);
    this.#bigScreen.append(
      h("h2", {}, _("Show on a big screen")),
      pairingForm(api, initialData.invitation),
    );
  }

  /** @param {Table} table */
  show(table) {
    const { players, seats, seat, host, hosting, options, clock, visibility } = table;
    this.#bigScreen.hidden = !hosting;
    this.#advice.textContent = this.game.advice?.(table) ?? "";
    this.#advice.hidden = !this.#advice.textContent;
    // In a room the players come first, since the large screen does the inviting.
    this.#invitation.classList.toggle("last", table.room);
    redraw(this.#invitation, [hosting, visibility], () => [
      h("h2", {}, _("Invite your friends")),
      linkBox(this.initialData.invitation),
      visibility === "private" &&
        h("p", { class: "hint" }, _("It opens only for invited members.")),
      hosting && inviteByName(this.api),
    ]);
    redraw(
      this.#seats,
      [players, seats, seat, host, hosting, table.has_space, awaitsItsHost(table)],
      () => [
        h("h2", {}, _("Players")),
        h(
          "ol",
          { class: "rows" },
          players.map((player) => this.#takenRow(table, player)),
          this.#freeRow(table),
        ),
        awaitsItsHost(table) &&
          h(
            "p",
            { class: "hint" },
            _(
              "If the host keeps a full table waiting, their seat is freed and another player hosts.",
            ),
          ),
      ],
    );
    redraw(this.#settings, [seats, hosting, options, clock, visibility, table.room], () =>
      settingsForm(table, this.initialData.game, this.api),
    );
    redraw(this.#actions, [players, seats, seat, host, hosting, options, clock], () => [
      h("p", { class: "estimate" }, estimateText(table)),
      this.#nextSteps(table),
    ]);
  }

  /** @param {Table} table */
  #freeRow(table) {
    const free = table.seats - table.players.length;
    const addBot = (/** @type {string} */ level) =>
      button(`+\u00a0${botLabel(level)}`, () => this.api.attempt("/bots", { level }), {
        "aria-label": _("Add: %(bot)s", { bot: botLabel(level) }),
      });
    return h(
      "li",
      { class: "row free", hidden: free === 0 && !table.has_space },
      h(
        "span",
        { class: "grow hint" },
        free > 0
          ? ngettext("%(count)s free seat", "%(count)s free seats", free)
          : _("There is room for more."),
      ),
      table.hosting && !table.campaign ? this.initialData.game.levels.map(addBot) : [],
    );
  }

  /**
   * @param {Table} table
   * @param {Player} player
   */
  #takenRow(table, player) {
    const mine = player.seat === table.seat;
    const notes = [
      mine && _("you"),
      player.seat === table.host.seat && _("host"),
      playerLabel(player),
    ];
    const remove = () => this.api.attempt(`/seats/${player.seat}`, {}, "DELETE");
    const leave = async () => (await this.api.attempt("/resign")) && location.assign("/");
    return h(
      "li",
      { class: "row" },
      h(
        "span",
        { class: "grow" },
        h("strong", {}, player.name),
        h("span", { class: "hint" }, notes.filter(Boolean).join(" · ")),
      ),
      mine && button(_("Leave"), leave),
      table.hosting &&
        !mine &&
        button(_("Remove"), remove, { "aria-label": _("Remove %(name)s", { name: player.name }) }),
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
    return [
      seatButton,
      table.seat_counts?.includes(count) &&
        button(_("Start with %(count)s", { count }), () => this.#start(table, count), {
          class: "primary",
        }),
      !table.campaign &&
        button(_("Fill with bots and start"), () => this.#start(table, table.seats)),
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
    // Turn the clock off for someone who plays only bots, since nobody is kept waiting.
    if (now && isAloneWithBots(now))
      now = await this.api.attempt("", { clock: "untimed" }, "PATCH");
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
