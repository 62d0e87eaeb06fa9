/** Finds the features that a style sheet relies on. */

import { find, parse, property, walk } from "css-tree";
import { data, entry, lacking } from "./features.js";

const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** The path of each function, such as `color-mix`, wherever under `css.types` the data files it. */
const FUNCTIONS = new Map();
for (const paths = ["css.types"]; paths.length; ) {
  const path = paths.shift();
  const name = path.split(".").at(-1);
  if (!FUNCTIONS.has(name)) FUNCTIONS.set(name, path);
  const children = Object.keys(entry(path)).filter((key) => key !== "__compat");
  paths.push(...children.map((key) => `${path}.${key}`));
}

function valueFeatures({ property: name, value }) {
  const paths = [];
  walk(value, (node) => {
    if (node.type === "Identifier") paths.push(`css.properties.${name}.${node.name}`);
    if (node.type === "Function" && FUNCTIONS.has(node.name)) {
      paths.push(FUNCTIONS.get(node.name));
      const words = node.children.toArray().map((child) => child.name);
      if (words[0] === "from") paths.push(`${FUNCTIONS.get(node.name)}.relative_syntax`);
      if (words.includes("in")) paths.push(`${FUNCTIONS.get(node.name)}.interpolation_color_space`);
    }
    if (node.type === "Dimension") {
      const unit = UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit;
      paths.push(`css.types.length.${unit}`);
    }
  });
  return paths;
}

function declarationFeatures(declaration, block, browsers) {
  const { name, basename, vendor, custom } = property(declaration.property);
  const siblings = block.children.toArray().filter((node) => node.type === "Declaration");
  const prefixes = siblings
    .map((sibling) => property(sibling.property))
    .filter((sibling) => sibling.basename === basename)
    .map((sibling) => sibling.vendor);
  // A browser drops a value that it cannot parse and keeps the line before. It parses neither a
  // custom property nor a value with `var()` until that line is already lost.
  const hasFallback =
    !custom &&
    !find(declaration.value, (node) => node.type === "Function" && node.name === "var") &&
    siblings
      .slice(0, siblings.indexOf(declaration))
      .filter((earlier) => earlier.property === name)
      .some((earlier) => valueFeatures(earlier).every((path) => !lacking(path, browsers).length));
  let paths = hasFallback ? [] : valueFeatures(declaration);
  if (!vendor && !custom) paths.push(`css.properties.${name}`);
  const display = siblings.find((node) => node.property === "display")?.value.children.first.name;
  if (name === "align-content" && display === "block")
    paths.push("css.properties.align-content.context_block");
  // The data on these two values is about flex boxes. Grids always had them.
  if (!display?.endsWith("flex"))
    paths = paths.filter((path) => !/align-content\.(start|end)$/.test(path));
  // Evening out lines is a finishing touch, unlike `nowrap`.
  if (name === "text-wrap" && !paths.includes("css.properties.text-wrap.nowrap")) return [];
  return paths.map((path) => ({ path, prefixes }));
}

function syntaxFeature(node, { rule }) {
  if (node.type === "NestingSelector" || (rule && ["Rule", "Atrule"].includes(node.type)))
    return "css.selectors.nesting";
  if (node.type === "Atrule") return `css.at-rules.${node.name}`;
  if (node.type === "FeatureRange") return "css.at-rules.media.range_syntax";
  if (node.type === "Feature") return `css.at-rules.media.${node.name}`;
  if (node.type === "Nth" && node.selector) return "css.selectors.nth-child.of_syntax";
  if (node.type.startsWith("Pseudo") && node.name in data.css.selectors)
    return `css.selectors.${node.name}`;
}

/** Returns each use of a feature as `{line, path, prefixes}`, except those under `@supports`. */
export function featuresOfStyles(text, browsers) {
  const uses = [];
  const sheet = parse(text, {
    positions: true,
    parseCustomProperty: true,
    // Biome refuses malformed CSS, so what this parser cannot read as a declaration is a rule.
    onParseError({ line }, skipped) {
      if (skipped.value?.includes("{")) uses.push({ line, path: "css.selectors.nesting" });
    },
  });
  walk(sheet, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const line = node.loc?.start.line;
    const path = syntaxFeature(node, this);
    if (path) uses.push({ line, path });
    if (node.type === "Declaration" && this.block)
      for (const use of declarationFeatures(node, this.block, browsers))
        uses.push({ line, ...use });
  });
  return uses;
}
