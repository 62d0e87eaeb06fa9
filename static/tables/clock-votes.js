/**
 * The banner for votes to pause, resume or change the clock, and the dialog that proposes a pause
 * until a set time.
 */

import { button, byId, h, redraw } from "../site/dom.js";
import { _, dayAndTime, listOf, ngettext } from "../site/i18n.js";
import { openDialog } from "./dialogs.js";
import { isPlaying, nameAt } from "./players.js";
import { isRunning } from "./status.js";

/** @import { Api } from "./api.js" */
/** @import { Table } from "./types.js" */

/** @param {Api} api */
export function openPauseUntil(api) {
  const input = h("input", { type: "datetime-local", required: true });
  openDialog(
    _("Meet again later"),
    (close) => {
      /** @param {Event} event */
      async function onsubmit(event) {
        event.preventDefault();
        if (await api.attempt("/pause", { until: new Date(input.value).toISOString() })) close();
      }
      return [
        h(
          "form",
          { class: "stack", onsubmit },
          h("p", {}, _("Each player sees it in their own time, and is reminded an hour before.")),
          h("label", { class: "field" }, h("span", {}, _("When")), input),
          h("button", { class: "primary" }, _("Propose it")),
        ),
      ];
    },
    _("Cancel"),
  );
}

/**
 * @param {Table} table
 * @param {Api} api
 */
export function showVoteBanner(table, api) {
  const banner = byId("banner");
  const pausing = table.status === "paused" || table.asking.length > 0;
  const wantedClock = table.players.find((player) => player.wants_clock)?.wants_clock;
  banner.hidden = !(isRunning(table) && (pausing || wantedClock));
  const facts = [table.status, table.closed, table.asking, table.meet_at, table.players];
  redraw(banner, facts, () => {
    if (table.closed)
      return [h("p", { class: "banner", role: "status" }, _("A moderator has closed this table."))];
    const votes = [
      pausing && pauseVote(table, api),
      wantedClock && clockVote(table, wantedClock, api),
    ];
    return votes.map((parts) => parts && h("div", { class: "banner" }, parts));
  });
}

/**
 * @param {Table} table
 * @param {string} clock
 * @param {Api} api
 */
function clockVote(table, clock, api) {
  const voters = table.players.filter((player) => player.wants_clock === clock);
  const names = listOf(voters.map((player) => player.name));
  const asked = voters.some((player) => player.seat === table.seat);
  const text =
    clock === "live"
      ? _("Ready to play live: %(names)s.", { names })
      : ngettext(
          "%(names)s asks for a day a turn.",
          "%(names)s ask for a day a turn.",
          voters.length,
          { names },
        );
  const remedy =
    asked &&
    clock === "slow" &&
    table.clock === "untimed" &&
    _("After a week with no move, ask again: nobody else need agree.");
  const act = () => api.attempt("/clock", { clock: asked ? null : clock });
  return [
    h("span", { role: "status" }, text, remedy && ` ${remedy}`),
    isPlaying(table) && button(asked ? _("Withdraw") : _("Agree"), act, { "data-key": "clock" }),
  ];
}

/**
 * @param {Table} table
 * @param {Api} api
 */
function pauseVote(table, api) {
  const paused = table.status === "paused";
  const names = listOf(table.asking.map((seat) => nameAt(table, seat)));
  const asked = table.seat !== null && table.asking.includes(table.seat);
  const [ask, withdraw] = paused ? ["/resume", "/pause"] : ["/pause", "/resume"];
  let text = ngettext("%(names)s asks to pause.", "%(names)s ask to pause.", table.asking.length, {
    names,
  });
  if (paused) text = names ? _("Paused. Ready to go on: %(names)s.", { names }) : _("Paused.");
  if (table.faulty) text = _("This game has met a fault. The admins have been told.");
  const when = table.meet_at && _("Meet again: %(time)s.", { time: dayAndTime(table.meet_at) });
  const label = asked ? _("Withdraw") : paused ? _("Resume") : _("Agree");
  const act = () => api.attempt(asked ? withdraw : ask);
  return [
    h("span", { role: "status" }, text, when && ` ${when}`),
    (isPlaying(table) || (table.hosting && !table.rated)) &&
      button(label, act, { "data-key": "pause" }),
  ];
}
