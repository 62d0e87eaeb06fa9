"""The lint that holds the code to the oldest supported browsers."""

import subprocess
from pathlib import Path

LINT = Path(__file__).parents[2] / "scripts/browser-support/lint.js"

# Each line of code, and the feature that the lint must name for it. None means that it is fine.
STYLES = {
    ".a { & .b { color: red } }": "nesting",
    ".a { color: red; .b { color: red } }": "nesting",
    ".a { p:hover { color: red } }": "nesting",
    ".a { @media (min-width: 1px) { color: red } }": "nesting",
    "@container (min-width: 1px) { .a { color: red } }": "at-rules.container",
    ".a { width: calc(10cqw + 1px) }": "container_query_length_units",
    "@media (width >= 40rem) { .a { color: red } }": "range_syntax",
    ".a { user-select: none }": "user-select",
    ".a { -webkit-user-select: none; user-select: none }": None,
    ".a { backdrop-filter: blur(1px) }": "backdrop-filter",
    ".a { stroke: light-dark(red, blue) }": "light-dark",
    ".a { --line: light-dark(red, blue) }": "light-dark",
    ".a { color: color-mix(in srgb, red, blue) }": "color-mix",
    ".a { color: red; color: color-mix(in srgb, red, blue) }": None,
    ".a { color: red; color: color-mix(in srgb, var(--ink), blue) }": "color-mix",
    ".a { color: rgb(from red r g b) }": "relative_syntax",
    ".a { grid-template-rows: subgrid }": "subgrid",
    ".a { overflow: clip }": "overflow.clip",
    ".a { display: block; align-content: center }": "context_block",
    ".a { display: grid; align-content: start; gap: 1rem; text-wrap: balance }": None,
    ".a { text-wrap: nowrap }": "text-wrap",
    "@supports (overflow: clip) { .a { overflow: clip } }": None,
    ".a:has(.b) { height: 100dvh; rotate: 1deg }": None,
}
SCRIPTS = {
    "fetch('/', { signal: AbortSignal.timeout(1) });": "AbortSignal.timeout",
    "document.activeElement?.checkVisibility();": "checkVisibility",
    "[1].toSorted();": "toSorted",
    "Object.groupBy([1], String);": "groupBy",
    "new Set([1]).union(new Set());": "Set.union",
    "/(?<=a)b/.test('ab');": "lookbehind",
    "class A { static {} }": "initialization_blocks",
    "h('div', { popover: true });": "popover",
    "document.body.inert = true;": "inert",
    "({ union() {} }).union();": None,
    "structuredClone([1].findLast(Boolean));": None,
}
TV_STYLES = {
    ".a:has(.b) { color: red }": "selectors.has",
    ".a { height: 100dvh }": "viewport_percentage_units_dynamic",
    ".a { height: 100vh; height: 100dvh }": None,
    ".a { rotate: 1deg }": "properties.rotate",
}
TV_SCRIPTS = {
    "structuredClone(1);": "structuredClone",
    "[1].findLast(Boolean);": "findLast",
    "document.querySelector('p:has(b)');": "selectors.has",
    "[1].at(-1);": None,
}
SAMPLES = {
    "static/phone.css": STYLES,
    "static/phone.js": SCRIPTS,
    "static/imported.css": TV_STYLES,
    "static/imported.js": TV_SCRIPTS,
    "static/tv.css": {'@import url("imported.css");': None},
    "static/a_game/game.js": {'import "../imported.js";': None},
    "templates/room/tv.html": {'{% extends "base.html" %}': None},
    "templates/base.html": {
        "<link href=\"{% static 'tv.css' %}\">": None,
        '<nav id="menu" popover>': "popover",
        "<p>An inert gas</p>": None,
    },
}


def test_the_lint_names_each_missing_feature_and_nothing_else(tmp_path):
    for name, lines in SAMPLES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("\n".join(lines))

    linted = subprocess.run(["node", LINT], cwd=tmp_path, capture_output=True, text=True)

    assert (linted.returncode, linted.stderr) == (1, "")
    report, misjudged = linted.stdout.splitlines(), {}
    for name, lines in SAMPLES.items():
        for number, (code, feature) in enumerate(lines.items(), 1):
            said = " ".join(line for line in report if line.startswith(f"{name}:{number}:"))
            if feature not in said if feature else said:
                misjudged[code] = said
    assert misjudged == {}
