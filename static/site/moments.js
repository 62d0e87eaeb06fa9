/** Only the browser knows its time zone for sure, so it has the last word on a page's times. */

// The day comes before the month, as in the dates that the server writes.
const language = document.documentElement.lang.replace(/^en$/, "en-GB");

/** @type {Intl.DateTimeFormatOptions} */
const HOUR = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
/** @type {Intl.DateTimeFormatOptions} */
const DAY = { ...HOUR, day: "numeric", month: "short", year: "numeric", timeZoneName: "short" };

for (const time of document.querySelectorAll("time")) {
  const moment = new Date(time.dateTime);
  const { shown } = time.dataset;
  time.title = moment.toLocaleString(language, DAY);
  if (shown) time.textContent = moment.toLocaleString(language, shown === "hour" ? HOUR : DAY);
}
