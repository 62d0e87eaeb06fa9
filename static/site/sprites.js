/** Creates SVG elements from the symbols in sprite files. */

const SVG = "http://www.w3.org/2000/svg";

/** @type {Map<string, boolean>} The files asked for, and whether each is in the page yet. */
const copied = new Map();

/**
 * Copies a sprite file's symbols into the page. Otherwise a browser may request the file for every
 * use. That would delay each card and piece, and leave it blank for good if it was drawn while
 * offline.
 * @param {string} file
 */
async function copyIntoPage(file) {
  copied.set(file, false);
  const source = await (await fetch(file)).text();
  const symbols = new DOMParser()
    .parseFromString(source, "image/svg+xml")
    .querySelectorAll("symbol");
  if (symbols.length === 0) return;
  for (const symbol of symbols) symbol.id = `${file}/${symbol.id}`;
  const store = document.createElementNS(SVG, "svg");
  store.setAttribute("display", "none");
  store.append(...symbols);
  document.body.append(store);
  copied.set(file, true);
}

/** @param {string} href A symbol in a sprite file. It must not refer to other ids. */
export function sprite(href, className = "") {
  const [file, id] = href.split("#");
  if (!copied.has(file)) copyIntoPage(file).catch(() => copied.delete(file));
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  const use = svg.appendChild(document.createElementNS(SVG, "use"));
  use.setAttribute("href", copied.get(file) ? `#${file}/${id}` : href);
  return svg;
}
