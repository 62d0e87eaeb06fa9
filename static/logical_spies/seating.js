/** Chooses where the players sit, and how large everything is, for the space that there is. */

/**
 * @typedef {object} Seating
 * @property {string} shape Its name in seats.css.
 * @property {number} width The least that it needs, in em.
 * @property {number} height
 * @property {number[][]} spots Where each rival sits, clockwise: from 0 to 1 across, and down.
 */

/** @type {(y: number, ...across: number[]) => number[][]} */
const row = (y, ...across) => across.map((x) => [x, y]);

/** @param {number} count */
const spread = (count) =>
  Array.from({ length: count }, (_each, at) => (count === 1 ? 0.5 : at / (count - 1)));

/**
 * @param {number} count
 * @returns {Seating[]} Upright and then wide, for someone who has a place of their own.
 */
function seated(count) {
  const line = row(0, ...spread(count));
  const arc = [[0, 1], ...row(0, ...(count === 4 ? [0.2, 0.8] : spread(3))), [1, 1]];
  return [
    count > 3
      ? { shape: "arc", width: 24, height: 33.5, spots: arc }
      : { shape: count < 3 ? "close" : "line", width: 24.5, height: 31, spots: line },
    { shape: "low", width: Math.max(36, count * 8.1), height: 21, spots: line },
  ];
}

/**
 * @param {number} count
 * @returns {Seating[]} Upright and then wide, for a spectator.
 */
function watched(count) {
  const [far, near] = [spread(Math.ceil(count / 2)), spread(Math.floor(count / 2)).reverse()];
  const spots = [...row(0, ...far), ...row(1, ...near)];
  const six = [[0, 0.5], ...row(0, 0.33, 0.67), [1, 0.5], ...row(1, 0.67, 0.33)];
  const around = count > 2 ? [[0, 1], ...row(0, ...spread(count - 2)), [1, 1]] : row(0.5, 0, 1);
  return [
    { shape: "facing", width: count > 4 ? 24 : 19, height: 27, spots },
    count === 6
      ? { shape: "wide ring", width: 61, height: 26.5, spots: six }
      : { shape: count % 2 ? "wide under" : "wide", width: 47, height: 20.5, spots: around },
  ];
}

/**
 * @param {number} count How many sit there, apart from the viewer.
 * @param {boolean} isSeated
 * @param {{width: number, height: number}} space In pixels.
 * @returns {Seating & {em: number}} The seating with the larger cards, and its font size.
 */
export function chooseSeating(count, isSeated, space) {
  const [upright, wide] = (isSeated ? seated(count) : watched(count)).map((seating) => ({
    ...seating,
    em: Math.min(space.width / seating.width, space.height / seating.height),
  }));
  // A spectator's wide places have larger cards at the same font size.
  return wide.em * (isSeated ? 1 : 1.4) > upright.em ? wide : upright;
}
