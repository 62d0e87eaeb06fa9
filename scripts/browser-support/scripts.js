/** Finds the features that scripts rely on. TypeScript tells whose method each name is. */

import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { data, entry } from "./features.js";

// The newest library, so that every name is known, whatever tsconfig.json allows.
const OPTIONS = { allowJs: true, checkJs: true, strict: true, lib: ["esnext", "dom"], types: [] };
const REGEX_SYNTAX = [
  [/\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
  [/\/\w*v\w*$/, "javascript.builtins.RegExp.unicodeSets"],
];

function descendants(node, found = []) {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}

/** The paths at which the data may file a member of one of TypeScript's library types. */
function memberPaths(owner, name) {
  if (!owner) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  const type = owner.replace(/^Readonly|Constructor$|Object$/g, "") || "Object";
  const paths = [
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
    `javascript.builtins.${type}.${name}`,
    `javascript.builtins.Intl.${type}.${name}`,
  ];
  if (entry(`api.${owner}`) || entry(`javascript.builtins.${type}`)) return paths;
  // The data has no mixins, such as ParentNode, but lists their members under each user.
  return [...paths, `api.Element.${name}`, `api.HTMLElement.${name}`, `api.Navigator.${name}`];
}

function libraryPaths(symbol) {
  const handle = symbol?.declarations.find(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
  if (!handle) return [];
  let owner = handle.resolve().parent;
  while (owner && !owner.name) owner = owner.parent;
  return memberPaths(owner?.name.text, symbol.name);
}

function syntaxPaths(node) {
  if (node.kind === SyntaxKind.ClassStaticBlockDeclaration)
    return ["javascript.classes.static.initialization_blocks"];
  if (node.kind === SyntaxKind.RegularExpressionLiteral)
    return REGEX_SYNTAX.filter(([syntax]) => syntax.test(node.text)).map(([, path]) => path);
  // An element's attributes, as they are given to `h`.
  if (node.kind === SyntaxKind.PropertyAssignment && node.parent.parent.expression?.text === "h")
    return [`html.global_attributes.${node.name.text}`];
  // A selector that a browser does not know makes `querySelector` throw.
  if (/^(querySelector(All)?|closest|matches)$/.test(node.parent?.expression?.name?.text))
    return [...(node.text ?? "").matchAll(/:([a-z-]+)/g)]
      .filter(([, name]) => name in data.css.selectors)
      .map(([, name]) => `css.selectors.${name}`);
  return [];
}

/** Maps each file to its uses of features, as `{line, path}`. */
export function featuresOfScripts(files) {
  const api = new API();
  const program = api.createProgram(files, OPTIONS);
  const { checker } = program.getProject();
  const known = new Map();
  const pathsOf = (symbol) =>
    known.get(symbol) ?? known.set(symbol, libraryPaths(symbol)).get(symbol);
  const uses = new Map();
  for (const file of files) {
    const source = program.getSourceFile(file);
    const nodes = descendants(source);
    const names = nodes.filter((node) => node.kind === SyntaxKind.Identifier);
    const at = (node, paths) =>
      paths.map((path) => ({ line: source.text.slice(0, node.end).split("\n").length, path }));
    uses.set(file, [
      ...nodes.flatMap((node) => at(node, syntaxPaths(node))),
      ...checker.getSymbolAtLocation(names).flatMap((symbol, n) => at(names[n], pathsOf(symbol))),
    ]);
  }
  api.close();
  return uses;
}
