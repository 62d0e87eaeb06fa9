/**
 * Fails if a style sheet, script or template uses a feature that a supported browser lacks.
 * Usage: node scripts/browser-support/lint.js [FOLDER...], from the project's root.
 */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, extname, join, relative, resolve } from "node:path";
import { EVERYWHERE, lacking, ON_A_TV } from "./features.js";
import { featuresOfScripts } from "./scripts.js";
import { featuresOfStyles } from "./styles.js";

/** Where /tv starts. A template names a game's two files by a variable, so they are matched here. */
const TV_ENTRIES =
  /templates\/room\/(tv|unpaired|fault)\.html$|static\/\w+\/(game\.js|board\.css)$/;
const IMPORT = /^(?:@import url\(|import |(?:import|export|\}) [^;"]*from )"([^"]+)"/gm;

const read = (file) => readFileSync(file, "utf8");

function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((child) =>
    child.isDirectory() ? filesUnder(join(folder, child.name)) : [resolve(folder, child.name)],
  );
}

function loadedBy(file) {
  const named = (pattern, folder) =>
    [...read(file).matchAll(pattern)].map(([, name]) => resolve(folder, name)).filter(existsSync);
  if (extname(file) !== ".html") return named(IMPORT, dirname(file));
  return [
    ...named(/\{% (?:extends|include) ["']([^"']+)/g, "templates"),
    ...named(/\{% static ["']([^"']+\.(?:css|js))["']/g, "static"),
  ];
}

function featuresOfTemplate(text) {
  const attributes = text.matchAll(/(?<=<[a-z][^<>"]*(?:"[^"]*"[^<>"]*)*\s)(popover|inert)\b/g);
  return [...attributes].map(({ 1: name, index }) => ({
    line: text.slice(0, index).split("\n").length,
    path: `html.global_attributes.${name}`,
  }));
}

const everything = ["static", "templates"].flatMap(filesUnder);
const onTv = new Set(everything.filter((file) => TV_ENTRIES.test(file)));
for (const file of onTv) for (const loaded of loadedBy(file)) onTv.add(loaded);

const chosen = process.argv.slice(2).map((path) => resolve(path));
const files = everything.filter((file) => !chosen.length || chosen.some((c) => file.startsWith(c)));
const scripts = featuresOfScripts(files.filter((file) => extname(file) === ".js"));

const faults = new Set();
for (const file of files) {
  const browsers = onTv.has(file) ? ON_A_TV : EVERYWHERE;
  const finder = { ".css": featuresOfStyles, ".html": featuresOfTemplate }[extname(file)];
  for (const { line, path, prefixes } of finder?.(read(file), browsers) ??
    scripts.get(file) ??
    []) {
    const without = lacking(path, browsers, prefixes).join(", ");
    if (without) faults.add(`${relative(".", file)}:${line}: ${path} is missing from ${without}`);
  }
}
for (const fault of faults) console.log(fault);
process.exitCode = faults.size ? 1 : 0;
