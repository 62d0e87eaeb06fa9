/** Translation, through the catalog that Django serves. */

/** @typedef {Record<string, string | number>} Values */

/**
 * @type {{
 *   gettext(text: string): string,
 *   pgettext(context: string, text: string): string,
 *   ngettext(one: string, many: string, count: number): string,
 * }}
 */
const catalog = Reflect.get(window, "django");

/**
 * @param {string} template
 * @param {Values} values
 */
function fill(template, values) {
  return template.replace(/%\((\w+)\)s/g, (_slot, name) => String(values[name]));
}

/**
 * Translates a string, and fills its `%(name)s` slots from `values`.
 * @param {string} text
 * @param {Values} [values]
 */
export function _(text, values = {}) {
  return fill(catalog.gettext(text), values);
}

/**
 * Translates a word that has several meanings. `context` says which is meant.
 * @param {string} context
 * @param {string} text
 */
export function pgettext(context, text) {
  return catalog.pgettext(context, text);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count Fills the slot `%(count)s`.
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  return fill(catalog.ngettext(one, many, Math.abs(count)), { count: number(count), ...values });
}

/**
 * Formats a number for the page's language.
 * @param {number} value
 */
export function number(value) {
  return value.toLocaleString(document.documentElement.lang).replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return value > 0 ? `+${number(value)}` : number(value);
}

/** @param {string[]} items */
export function listOf(items) {
  return new Intl.ListFormat(document.documentElement.lang).format(items);
}

/** @param {string} moment */
export function dayAndTime(moment) {
  return new Date(moment).toLocaleString(document.documentElement.lang.replace(/^en$/, "en-GB"), {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
}
