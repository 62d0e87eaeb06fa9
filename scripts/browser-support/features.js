/** Which browsers are supported, and what MDN's browser-compat-data says that they lack. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest version of each browser, by its name in the data. */
export const EVERYWHERE = { safari: 15.4, safari_ios: 15.4, firefox: 128, chrome: 108 };
export const ON_A_TV = { ...EVERYWHERE, chrome: 94 };

/** Features that may be used, with all their parts, because nothing breaks where they are missing. */
const OPTIONAL = [
  // Finishing touches, which a browser that lacks them ignores.
  "css.properties.accent-color",
  "css.properties.cursor",
  "css.properties.forced-color-adjust",
  "css.properties.hyphens",
  "css.properties.overscroll-behavior",
  "css.properties.print-color-adjust",
  "css.properties.resize",
  "css.properties.scrollbar-",
  "css.properties.text-size-adjust",
  "css.at-rules.media.forced-colors",
  "css.at-rules.page",
  "html.global_attributes.autocapitalize",
  "html.global_attributes.autofocus",
  // The code looks for each of these before it uses it.
  "api.Navigator.share",
  "api.Navigator.vibrate",
  "api.Navigator.wakeLock",
  "api.WakeLock",
  "api.Notification",
  "api.Push",
  "api.ServiceWorkerRegistration.pushManager",
  "api.ServiceWorkerRegistration.showNotification",
];

/** The data's entry at a path such as "css.properties.gap". */
export const entry = (path) => path.split(".").reduce((node, key) => node?.[key], data);

const version = (text) => (text ? Number.parseFloat(text.replace("≤", "")) : Number.NaN);

function isSupported(statements, oldest, prefixes) {
  const spans = [statements]
    .flat()
    .filter((span) => !span.flags && !span.alternative_name)
    .filter((span) => !span.prefix || prefixes.includes(span.prefix));
  return spans.some(
    (span) => version(span.version_added) <= oldest && !(version(span.version_removed) <= oldest),
  );
}

/**
 * Names the browsers that lack a feature, such as "Safari 15.4". `prefixes` are the vendor
 * prefixes with which the code also spells it.
 */
export function lacking(path, browsers, prefixes = []) {
  const support = entry(path)?.__compat?.support;
  if (!support || OPTIONAL.some((optional) => path.startsWith(optional))) return [];
  return Object.entries(browsers)
    .filter(([name, oldest]) => support[name] && !isSupported(support[name], oldest, prefixes))
    .map(([name, oldest]) => `${data.browsers[name].name} ${oldest}`);
}
