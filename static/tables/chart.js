/** A line chart of each player's total, round by round. The scorepad holds the same figures. */

import { h } from "../site/dom.js";
import { _, listOf, number } from "../site/i18n.js";

/** @import { Player, Round } from "./types.js" */

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 310, 10, 140];
const MAX_LABELS = 10;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * The ticks of the y axis: round figures, 1, 2 or 5 times a power of ten apart.
 * @param {number[]} values
 */
function ticksFor(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const power = 10 ** Math.floor(Math.log10(Math.max((most - least) / 4, 1)));
  const step = power * ([1, 2, 5].find((factor) => most - least <= 4 * factor * power) ?? 10);
  const first = Math.floor(least / step);
  const bands = Math.max(Math.ceil(most / step) - first, 1);
  return Array.from({ length: bands + 1 }, (_tick, at) => (first + at) * step);
}

/**
 * @param {Round[]} rounds
 * @param {Player[]} players
 */
export function totalsChart(rounds, players) {
  const lines = players.map(({ seat }) => {
    let total = 0;
    return [0, ...rounds.map(({ scores }) => scores?.[seat] ?? 0)].map((score) => {
      total += score;
      return total;
    });
  });
  const ticks = ticksFor(lines.flat());
  const span = ticks[ticks.length - 1] - ticks[0];
  const y = (/** @type {number} */ total) => BOTTOM - ((total - ticks[0]) / span) * (BOTTOM - TOP);
  const x = (/** @type {number} */ round) => LEFT + (round / rounds.length) * (RIGHT - LEFT);
  const every = Math.ceil(rounds.length / MAX_LABELS);
  const standing = players.map(({ name }, at) => `${name} ${number(lines[at][rounds.length])}`);
  const label = _("The totals after each round, ending at: %(totals)s", {
    totals: listOf(standing),
  });
  /**
   * @param {number} at
   * @param {string} points
   */
  const stroke = (at, points) => svg("polyline", { class: `line-${at % 6}`, points });
  const chart = svg(
    "svg",
    { viewBox: "0 0 320 160", role: "img", "aria-label": label },
    ...ticks.flatMap((tick) => [
      svg("line", { x1: LEFT, x2: RIGHT, y1: y(tick), y2: y(tick) }),
      svg("text", { x: LEFT - 5, y: y(tick) + 4, "text-anchor": "end" }, number(tick)),
    ]),
    ...rounds
      .filter((round) => round.number % every === 0)
      .map((round) =>
        svg("text", { x: x(round.number), y: 156, "text-anchor": "middle" }, number(round.number)),
      ),
    ...lines.map((line, at) => stroke(at, line.map((sum, to) => `${x(to)},${y(sum)}`).join(" "))),
  );
  const legend = players.map(({ name }, at) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 30 6", "aria-hidden": "true" }, stroke(at, "0,3 30,3")),
      h("bdi", {}, name),
    ),
  );
  return h("figure", { class: "totals-chart" }, chart, h("ul", {}, legend));
}
