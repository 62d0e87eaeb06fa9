/**
 * Shows each `<time>` in the browser's time zone, which the server cannot know on a first visit.
 */

import { zone } from "./time-zone.js";

// The day comes before the month, as in the dates that the server writes.
const language = document.documentElement.lang.replace(/^en$/, "en-GB");

/** @type {Intl.DateTimeFormatOptions} */
const HOUR = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
/** @type {Intl.DateTimeFormatOptions} */
const DATE = { day: "numeric", month: "short", year: "numeric" };
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const FORMATS = { hour: HOUR, date: DATE, day: { ...HOUR, ...DATE, timeZoneName: "short" } };

for (const time of document.querySelectorAll("time")) {
  const moment = new Date(time.dateTime);
  const { shown } = time.dataset;
  time.title = moment.toLocaleString(language, FORMATS.day);
  if (shown && zone) time.textContent = moment.toLocaleString(language, FORMATS[shown]);
}
