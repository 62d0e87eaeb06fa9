/** Where the cards of a hand go: as large as they can be while each stays easy to tap. */

const TARGET = 44;
const WIDEST = 150;
// Cards this wide gain more from being seen whole than from another row.
const AMPLE = 80;
const ASPECT = 7 / 5;
// The share of a card that stays in sight beside, and above, the next one.
const SHOWN_ACROSS = 0.62;
const SHOWN_DOWN = 0.52;
// The last of several rows runs off the foot of the screen, as cards held in a hand do.
const SHOWN_LAST = 0.68;
const GAP = 5;

/** @param {number} rows */
const shownOfLast = (rows) => (rows > 1 ? SHOWN_LAST : 1.05);

/**
 * @param {number} columns
 * @param {number} rows
 * @param {number} width
 * @param {number} height
 */
function widestCard(columns, rows, width, height) {
  const last = ASPECT * shownOfLast(rows);
  return Math.min(
    WIDEST,
    width - TARGET * (columns - 1),
    width / (1 + SHOWN_ACROSS * (columns - 1)),
    (height - TARGET * (rows - 1)) / last,
    height / (last + ASPECT * SHOWN_DOWN * (rows - 1)),
  );
}

/**
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @returns {{cardWidth: number, spots: {x: number, y: number, height: number}[]}} A spot's
 *   height is that of the part which is on the screen.
 */
export function layOut(count, width, height) {
  const sizes = [1, 2, 3, 4].map((rows) =>
    widestCard(Math.ceil(count / rows), rows, width, height),
  );
  const enough = Math.min(AMPLE, Math.max(...sizes));
  const rows = sizes.findIndex((size) => size >= enough) + 1;
  const columns = Math.ceil(count / rows);
  // On a screen too small for full targets, cards overlap more rather than shrink away.
  const cardWidth = Math.max(TARGET, Math.floor(sizes[rows - 1]));
  const cardHeight = cardWidth * ASPECT;
  const across = Math.min(cardWidth + GAP, (width - cardWidth) / Math.max(columns - 1, 1));
  const spare = height - Math.max(TARGET, cardHeight * shownOfLast(rows));
  const down = Math.min(cardHeight + GAP, spare / Math.max(rows - 1, 1));
  const top = Math.max(0, (height - cardHeight - down * (rows - 1)) / 2);
  const spots = Array.from({ length: count }, (_item, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const left = (width - cardWidth - across * (inRow - 1)) / 2;
    const y = top + down * row;
    return { x: left + across * (index % columns), y, height: Math.min(cardHeight, height - y) };
  });
  return { cardWidth, spots };
}
