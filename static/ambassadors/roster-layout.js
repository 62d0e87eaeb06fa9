/** Fits the players' windows to the embassy's front, and each name to its plate. */

const SMALLEST_TARGET = 44;
const SMALLEST_NAME = 9;
const SHRINK_STEPS = 6;

/**
 * Chooses the number of columns that gives the largest portraits, and sets the sizes for CSS.
 * @param {HTMLElement} roster Its own size must not depend on its tiles.
 */
export function layOut(roster) {
  const { clientWidth, clientHeight, childElementCount: count } = roster;
  if (clientWidth === 0 || count === 0) return;
  // Among many, a portrait is allowed less of its tile's width, so that names stay legible.
  const portraitShare = count > 9 ? 0.56 : 0.72;
  const grids = Array.from({ length: count }, (_grid, index) => {
    const width = Math.floor(clientWidth / (index + 1));
    const height = Math.floor(clientHeight / Math.ceil(count / (index + 1)));
    return { width, height, room: Math.min(width * portraitShare, height * 0.68) };
  });
  const { width, height } = grids.reduce((best, grid) => (grid.room > best.room ? grid : best));
  const type = Math.max(12, Math.round(Math.min(width * 0.17, height * 0.19)));
  const sizes = {
    "--tile-width": Math.max(width, SMALLEST_TARGET),
    "--tile-height": Math.max(height, SMALLEST_TARGET),
    "--type": type,
  };
  for (const [name, size] of Object.entries(sizes)) roster.style.setProperty(name, `${size}px`);
  roster.classList.toggle("tight", height < 100);
  fitNames(Array.from(roster.querySelectorAll("strong")), type);
}

/**
 * Shrinks each name until it fits. One that is too long even at the smallest size breaks mid-word,
 * and its plate grows.
 * @param {HTMLElement[]} plates
 * @param {number} largest
 */
function fitNames(plates, largest) {
  for (const plate of plates) plate.className = "";
  const smallest = Math.max(SMALLEST_NAME, largest / 2);
  let unfit = plates;
  for (let step = 0; step <= SHRINK_STEPS; step++) {
    const size = largest - ((largest - smallest) * step) / SHRINK_STEPS;
    for (const plate of unfit) plate.style.fontSize = `${size.toFixed(1)}px`;
    unfit = unfit.filter(overflows);
  }
  for (const plate of unfit) plate.className = "overlong";
}

/** @param {HTMLElement} plate */
function overflows(plate) {
  const name = /** @type {HTMLElement} */ (plate.firstElementChild);
  return name.scrollWidth > name.clientWidth || name.offsetHeight > plate.clientHeight;
}
