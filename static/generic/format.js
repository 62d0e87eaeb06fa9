/** Formats codes and values as readable text, without knowing the game. */

import { _ } from "../site/i18n.js";

/** @param {string} code Such as `cards_left`. */
export function humanize(code) {
  const words = code.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * Formats any JSON value as one line of text.
 * @param {unknown} value
 * @returns {string}
 */
export function formatValue(value) {
  if (value === null) return "–";
  if (typeof value === "boolean") return value ? _("yes") : _("no");
  if (typeof value !== "object") return String(value);
  const nested = (/** @type {unknown} */ item) =>
    item && typeof item === "object" ? `[${formatValue(item)}]` : formatValue(item);
  if (Array.isArray(value)) return value.map(nested).join(", ") || "–";
  const pairs = Object.entries(value).map(
    ([key, item]) => `${key.replaceAll("_", " ")}: ${formatValue(item)}`,
  );
  return pairs.join("; ");
}
