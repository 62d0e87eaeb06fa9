"""The admin's list of words, phrases and symbols that names and chat may not hold.

The text and each entry are cut into the same pieces: words, and single characters of any other
kind. The pieces are joined again with their edges marked, so that one search finds whole pieces.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import SiteSettings

# Control characters, which are taken out of the text first.
_WORD_START, _WORD_END, _EDGE = "\x01", "\x02", "\x03"

_EMOJI = "[\u2190-\u2bff\U0001f000-\U0001faff]"
_SKIN_TONE = "[\U0001f3fb-\U0001f3ff]"
_VARIANT = re.compile(f"{_SKIN_TONE}|\u200d[\u2640\u2642]")
_SEQUENCE = re.compile(
    "([\U0001f1e6-\U0001f1ff]{2}"  # a country's flag
    "|\U0001f3f4[\U000e0020-\U000e007f]+"  # a region's flag
    "|[0-9#*]\u20e3"  # a keycap
    f"|{_EMOJI}{_SKIN_TONE}?(?:\u200d{_EMOJI}{_SKIN_TONE}?)+"  # several drawn as one
    f"|{_EMOJI}{_SKIN_TONE})"
)
_SELECTORS = re.compile("[\ufe00-\ufe0f]")
# By the first word of their letters' Unicode names. Nothing in these shows where a word ends.
_UNSPACED = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
# A run of these letters is one word.
_WORDS = ("spaced", "katakana")
# Several stars, as in "f***", are meant as they are written.
_WILDCARDS = re.compile(r"(\*(?![*\ufe0f\u20e3]))?(.*?)((?<!\*)\*)?", re.DOTALL)


class _Normalisation(NamedTuple):
    """How a text is normalised before it is searched for an entry."""

    folded: bool
    symbols: bool
    # An emoji's skin tone and gender.
    variants: bool


@dataclass(frozen=True)
class _Entry:
    written: str
    rules: _Normalisation
    pattern: re.Pattern[str]


def first_match(text: str, listed: str) -> str | None:
    """Returns the first entry of the list that the text holds."""
    marked = cache(partial(_marked, text))
    found = (entry for entry in _entries(listed) if entry.pattern.search(marked(entry.rules)))
    return next((entry.written for entry in found), None)


def validate(text: str) -> None:
    """Raises a ValidationError if the text holds an entry of the site's list."""
    if word := first_match(text, SiteSettings.current().filtered_words):
        raise ValidationError(_("This site does not allow “%(word)s”.") % {"word": word})


@lru_cache(maxsize=1)
def _entries(listed: str) -> list[_Entry]:
    return [entry for line in re.split(r"[,\n]", listed) if (entry := _entry(line.strip()))]


def _entry(line: str) -> _Entry | None:
    """Compiles one line of the list. Returns None if it holds nothing to look for."""
    parts = _WILDCARDS.fullmatch(line)
    assert parts is not None
    open_start, written, open_end = parts[1], parts[2].strip(), parts[3]
    kinds = [kind for kind, _piece in _pieces(written, folded=True) if kind != "space"]
    if not kinds:
        return None
    # Folding makes letters of some symbols, and "™" must not refuse "tm".
    # Unicode counts one emoji, the sign for information, as a letter.
    folded = any(map(str.isalnum, written.replace("\u2139", ""))) or set(kinds) == {"symbol"}
    only_words = folded and set(kinds) <= set(_WORDS)
    rules = _Normalisation(folded, not only_words, bool(_VARIANT.search(written)))
    sought = _marked(written, rules).strip()
    sought = sought.removeprefix(_WORD_START) if open_start else sought
    pattern = re.escape(sought.removesuffix(_WORD_END) if open_end else sought)
    # A symbol that stands for a letter is part of its word, so "a$$" is not in "a$$et".
    if "spaced" in kinds and kinds[0] == "symbol" and not open_start:
        pattern = f"(?<!{_WORD_END}){pattern}"
    if "spaced" in kinds and kinds[-1] == "symbol" and not open_end:
        pattern = f"{pattern}(?!{_WORD_START})"
    return _Entry(written, rules, re.compile(pattern))


def _marked(text: str, rules: _Normalisation) -> str:
    """The normalised text, with the edges of its words and symbols marked."""
    text = _SELECTORS.sub("", text)
    pieces = _pieces(text if rules.variants else _VARIANT.sub("", text), folded=rules.folded)
    marked = []
    for kind, run in groupby(pieces, key=lambda piece: piece[0]):
        if kind in _WORDS:
            marked.append(_WORD_START + "".join(piece for _kind, piece in run) + _WORD_END)
        elif kind == "space":
            marked.append(" " * rules.symbols)
        elif kind == "unspaced" or rules.symbols:
            marked += (_EDGE + piece + _EDGE for _kind, piece in run)
    return "".join(marked)


def _pieces(text: str, *, folded: bool) -> Iterator[tuple[str, str]]:
    """Each character that a reader sees, with its kind."""
    for place, part in enumerate(_SEQUENCE.split(_SELECTORS.sub("", text))):
        if place % 2:
            yield "symbol", part
            continue
        shown = "".join(map(_folded if folded else str, filter(_shows, part)))
        starts = [i for i, each in enumerate(shown) if unicodedata.category(each)[0] != "M"]
        for start, end in zip(starts, [*starts[1:], None], strict=False):
            kind = _kind_of(shown[start])
            yield kind, shown[start] if kind == "symbol" else shown[start:end]


def _shows(character: str) -> bool:
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs") or names.is_blank(character)
    return character.isspace() or not hidden


def _folded(character: str) -> str:
    if character in "\u2018\u2019\u02bc":
        return "'"
    is_mark = unicodedata.category(character)[0] == "M"
    return names.key_of(character) or ("" if is_mark else character)


def _kind_of(character: str) -> str:
    if not character.isalnum():
        return "space" if character.isspace() else "symbol"
    name = unicodedata.name(character, "")
    if name.startswith("KATAKANA"):
        return "katakana"
    return "unspaced" if name.startswith(_UNSPACED) else "spaced"
