"""Extracts the marked strings, merges them into each catalog, compiles it and checks it."""

import ast
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
# By domain. The browser is sent only the second.
SUFFIXES = {"django": (".py", ".html", ".txt"), "djangojs": (".js",)}

_FOLDERS = ("accounts", "games", "spyhub", "static", "templates")
_MARKER = r"(?:_|phrase|[np]?gettext(?:_lazy|_noop)?)"
_STRING = r"""u?(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_CALL = re.compile(rf"\b({_MARKER})\(\s*({_STRING})(?:\s*,\s*({_STRING}))?")
# Slots, any other percent sign, tags and entities.
_KEPT_AS_IS = re.compile(r"%\(\w+\)\w|%%?|<[^>]*>|&#?\w+;")


def sources(*suffixes: str) -> list[Path]:
    found = (path for folder in _FOLDERS for path in (ROOT / folder).rglob("*"))
    return sorted(path for path in found if path.suffix in suffixes)


def catalog_paths() -> list[Path]:
    return sorted(ROOT.glob("spyhub/locale/*/LC_MESSAGES/*.po"))


def marked(domain: str) -> Catalog:
    found = Catalog()
    for path in sources(*SUFFIXES[domain]):
        for marker, first, *rest in _calls(path):
            if marker.startswith("ngettext"):
                found.add((first, rest[0]))
            elif marker.startswith("pgettext"):
                found.add(rest[0], context=first)
            else:
                found.add(first)
    return found


def _calls(path: Path) -> Iterator[list[str]]:
    """Finds each gettext call's name and strings, even nested calls, which Babel overlooks."""
    code = path.read_text("utf-8")
    if path.suffix == ".py":
        for call in (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)):
            marker = ast.unparse(call.func).rpartition(".")[2]
            texts = [str(each.value) for each in call.args if isinstance(each, ast.Constant)]
            if texts and re.fullmatch(_MARKER, marker):
                yield [marker, *texts]
    else:
        # Django turns a template into gettext calls among filler.
        for marker, *texts in _CALL.findall(code if path.suffix == ".js" else templatize(code)):
            yield [marker, *map(ast.literal_eval, filter(None, texts))]


def _forms(text: Any) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (text or "",)


def _by_key(catalog: Catalog) -> dict[tuple[str, ...], Message]:
    def key(message: Message) -> tuple[str, ...]:
        context: Any = message.context or ""
        return (*_forms(message.id), context.decode() if isinstance(context, bytes) else context)

    return {key(message): message for message in catalog if message.id}


def _read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def _compiled(catalog: Catalog) -> bytes:
    write_mo(compiled := BytesIO(), catalog)
    return compiled.getvalue()


def _contents(compiled: bytes) -> dict[tuple[str, ...], tuple[str, ...]]:
    messages = _by_key(read_mo(BytesIO(compiled)))
    return {key: _forms(message.string) for key, message in messages.items()}


def _fault(message: Message) -> str | None:
    english, translated = _forms(message.id), _forms(message.string)
    if not all(translated) or len(translated) < len(english):
        return "not translated"
    if message.fuzzy:
        return "fuzzy"
    for source, text in zip(english, translated, strict=False):
        if sorted(_KEPT_AS_IS.findall(source)) != sorted(_KEPT_AS_IS.findall(text)):
            return "different placeholders or markup"
    return None


def faults(path: Path, wanted: Catalog) -> list[str]:
    catalog, compiled = _read(path), path.with_suffix(".mo")
    has, needs = _by_key(catalog), _by_key(wanted)
    found = [f"missing: {key[0]}" for key in needs if key not in has]
    found += [f"obsolete: {key[0]}" for key in has if key not in needs]
    found += [f"obsolete: {message.id}" for message in catalog.obsolete.values()]
    found += [f"{fault}: {key[0]}" for key, message in has.items() if (fault := _fault(message))]
    if not compiled.exists() or _contents(compiled.read_bytes()) != _contents(_compiled(catalog)):
        found.append(f"stale: {compiled.name}")
    return found


def update(path: Path, wanted: Catalog) -> None:
    """Brings a catalog up to date with the source, copying translations between domains."""
    catalog = _read(path)
    known: dict[tuple[str, ...], Message] = {}
    for other in (*path.parent.glob("*.po"), path):
        known |= {key: m for key, m in _by_key(_read(other)).items() if any(_forms(m.string))}
    for message in _by_key(catalog).values():
        catalog.delete(message.id, message.context)
    for key, message in _by_key(wanted).items():
        catalog[message.id] = known.get(key) or message.clone()
    with path.open("wb") as file:
        write_po(file, catalog, width=0, no_location=True, sort_output=True, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(_compiled(catalog))


def main() -> None:
    wanted, left = {domain: marked(domain) for domain in SUFFIXES}, []
    for path in catalog_paths():
        update(path, wanted[path.stem])
        left += [f"{path.relative_to(ROOT)}: {fault}" for fault in faults(path, wanted[path.stem])]
    if left:
        sys.exit("\n".join([*left, "Mend these, then run scripts/translations again."]))
    print("Every string is translated and compiled.")


if __name__ == "__main__":
    main()
