/** The settings form of an open table. Each menu saves only its own value, and everyone sees it. */

import { h } from "../site/dom.js";
import { _, ngettext, number } from "../site/i18n.js";
import { selectField, switchField } from "./fields.js";

/** @import { Api } from "./api.js" */
/** @import { GameInfo, Table } from "./types.js" */

const TIMER_SECONDS = [10, 15, 20, 30, 45, 60, 120, 300, 900, 3600, 14_400, 43_200];
const TIMER_DAYS = [1, 2, 3, 7, 14];

/** @param {number} seconds */
function duration(seconds) {
  if (seconds % 86_400 === 0) return ngettext("%(count)s day", "%(count)s days", seconds / 86_400);
  if (seconds % 3600 === 0) return ngettext("%(count)s hour", "%(count)s hours", seconds / 3600);
  if (seconds % 60 === 0) return ngettext("%(count)s minute", "%(count)s minutes", seconds / 60);
  return ngettext("%(count)s second", "%(count)s seconds", seconds);
}

/** @param {Table} table */
export function estimateText({ estimate, clock, seats }) {
  if (!estimate) return "";
  const turns = Math.round(estimate.moves / seats);
  const days = Math.max(Math.ceil(turns / 2), 2);
  const facts = { minutes: estimate.minutes, turns: number(turns), days: number(days) };
  const overDays = clock === "slow" || Object.values(clock).some((time) => Number(time) >= 3600);
  return overDays
    ? _("About %(turns)s turns each. At two a day, that takes %(days)s days.", facts)
    : _("About %(minutes)s minutes, and %(turns)s turns each.", facts);
}

/**
 * Draws the settings that most tables change, and the rare ones, which the page folds away.
 * @param {Table} table
 * @param {GameInfo} gameInfo
 * @param {Api} api
 */
export function settingsFields(table, gameInfo, api) {
  /**
   * @template Value
   * @param {string} label
   * @param {[Value, string][]} choices
   * @param {Value} current
   * @param {(value: Value) => object} toSettings
   */
  function field(label, choices, current, toSettings) {
    /** @param {Value} value */
    const save = (value) => api.attempt("", toSettings(value), "PATCH");
    const isEitherOr = choices.length === 2 && choices.some(([value]) => value === current);
    if (table.hosting && isEitherOr) return switchField(label, choices, current, save);
    return selectField(label, choices, current, table.hosting ? save : null);
  }

  const custom = typeof table.clock === "string" ? null : table.clock;
  /** @type {[string, string][]} */
  const clocks = [
    ["live", _("Live")],
    ["slow", _("A day a turn")],
    ["untimed", _("Untimed")],
    ["custom", _("Custom")],
  ];
  /** @type {[string, string][]} */
  const visibilities = [
    ["link", _("Anyone with the link")],
    ["public", _("Anyone, from the lobby")],
    ["private", _("Only invited members")],
  ];
  /** @type {[boolean, string][]} */
  const places = [
    [false, _("In different places")],
    [true, _("In one room")],
  ];
  /** @type {[boolean, string][]} */
  const stakes = [
    [true, _("Yes, if all are members")],
    [false, _("No")],
  ];
  const timerField = (/** @type {GameInfo["timers"][number]} */ timer) => {
    const current = custom?.[timer.name] ?? timer.live;
    const lengths = new Set([
      ...TIMER_SECONDS,
      ...TIMER_DAYS.map((days) => days * 86_400),
      current,
    ]);
    return field(
      timer.label,
      [...lengths].sort((a, b) => a - b).map((seconds) => [seconds, duration(seconds)]),
      current,
      (seconds) => ({ timers: { [timer.name]: seconds } }),
    );
  };
  const liveTimes = gameInfo.timers.map((timer) => `${timer.label}: ${duration(timer.live)}.`);

  /** @param {boolean} wanted */
  const menus = (wanted) =>
    gameInfo.menus
      .filter(({ rare }) => rare === wanted)
      .map(({ option, label, choices }) =>
        field(label, choices, table.options[option], (value) => ({ options: { [option]: value } })),
      );
  const seatCounts = table.seat_counts ?? [];
  const joining = field(_("Who can join"), visibilities, table.visibility, (visibility) => ({
    visibility,
  }));
  joining.classList.add("wide");

  return {
    usual: [
      ...menus(false),
      seatCounts.length > 1 &&
        field(
          _("Seats"),
          seatCounts.map((count) => [count, number(count)]),
          table.seats,
          (seats) => ({ seats }),
        ),
      field(_("Clock"), clocks, custom ? "custom" : String(table.clock), (clock) =>
        clock === "custom" ? { timers: {} } : { clock },
      ),
      ...(custom ? gameInfo.timers.map(timerField) : []),
      table.clock === "live" && h("p", { class: "hint wide" }, liveTimes.join(" ")),
    ],
    rare: [
      ...menus(true),
      joining,
      field(_("Where the players are"), places, table.room, (room) => ({ room })),
      field(_("Counts for ratings"), stakes, table.rated, (rated) => ({ rated })),
    ],
  };
}
