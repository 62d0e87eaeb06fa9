/** Tells the server this browser's time zone, so that it writes and searches dates in it. */

const A_YEAR = 365 * 24 * 3600;

// Browsers that guard against fingerprinting report these two, wherever they are.
const MASKED_ZONES = ["UTC", "Atlantic/Reykjavik"];

const reported = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Empty if the browser does not say. */
export const zone = MASKED_ZONES.includes(reported) ? "" : reported;

// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
document.cookie = `time_zone=${encodeURIComponent(zone)}; path=/; max-age=${A_YEAR}; samesite=lax`;
