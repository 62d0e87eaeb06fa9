"""Validates, cleans and compares players' names."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import count

from confusable_homoglyphs.confusables import confusables_data
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_LENGTH = 30

_ACCENTS = range(0x300, 0x370)
# Letters, marks and symbols that draw nothing.
_BLANK_NAMES = ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER", "BRAILLE PATTERN BLANK")
# Phones know emoji that are newer than Python's tables.
_EMOJI = range(0x1F300, 0x1FB00)


# Each turns round the text that follows it, and comes along unseen with much that is pasted.
_DIRECTION_CONTROLS = re.compile("[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]")
_OFFICIAL = ("admin", "administrator", "moderator", "staff", "spyhub", "stand-in", "former agent")


def one_line(text: str) -> str:
    """Collapses white space and drops direction controls. Returns "" if nothing would show."""
    line = " ".join(_DIRECTION_CONTROLS.sub("", text).split())
    return line if is_visible(line) else ""


def tidy(name: str) -> str:
    """Normalises a name's Unicode and white space, as it is stored."""
    return " ".join(unicodedata.normalize("NFKC", name).split())


def key_of(name: str) -> str:
    """Folds letter case, accents, and letters of other scripts that look like Latin ones."""
    letters = unicodedata.normalize("NFKD", tidy(name).casefold())
    return "".join(_as_latin(letter) for letter in letters if ord(letter) not in _ACCENTS)


def shape_of(name: str) -> str:
    """Folds a name more loosely than its key, so that "PauI", "Pau1" and "P.aul" equal "Paul"."""
    key = key_of(tidy(name).translate(str.maketrans("I10", "llo")))
    return "".join(filter(str.isalnum, key)).replace("rn", "m").replace("vv", "w")


def make_unique(wanted: str, taken: Iterable[str]) -> str:
    """Adds a number to a name that is taken, so that a second Sam becomes "Sam 2"."""
    keys = set(map(key_of, taken))
    candidates = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    return next(name for name in candidates if key_of(name) not in keys)


def validate_not_reserved(name: str) -> None:
    """Refuses a name such as "admin", which would lend its holder the site's authority."""
    bare = tidy(name).rstrip("0123456789 ")
    if {shape_of(bare), shape_of(bare.lower())} & set(map(shape_of, _OFFICIAL)):
        raise ValidationError(_("That name is kept for the site's own use."))


@cache
def _as_latin(letter: str) -> str:
    if letter.isascii():
        return letter
    for form in (letter, letter.upper()):
        for twin in confusables_data.get(form, ()):
            plain = "".join(part for part in twin["c"] if ord(part) not in _ACCENTS)
            if plain.isascii() and plain.isalnum():
                return plain.lower()
    return letter


def is_blank(character: str) -> bool:
    """Whether this is a letter, mark or symbol that draws nothing."""
    return any(word in unicodedata.name(character, "") for word in _BLANK_NAMES)


def is_visible(text: str) -> bool:
    return any(
        ord(c) in _EMOJI or (unicodedata.category(c)[0] in "LNPS" and not is_blank(c)) for c in text
    )


def _validate_length(name: str) -> None:
    if not 1 <= len(name) <= MAX_LENGTH:
        raise ValidationError(_("A name has 1 to %(most)s characters.") % {"most": MAX_LENGTH})


def validate_account_name(name: str) -> None:
    _validate_length(name)
    allowed = all(unicodedata.category(c)[0] in "LMN" or c in " _-.'’" for c in name)
    if not allowed or not any(c.isalnum() for c in name) or any(map(is_blank, name)):
        raise ValidationError(_("A name is made of letters, digits, spaces and _ - . ' only."))


def validate_nickname(name: str) -> None:
    """Checks a guest's nickname. It is shown only at tables, so it may hold emoji."""
    _validate_length(name)
    emoji_joiner = "\u200d"
    hidden = any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c != emoji_joiner for c in name)
    if hidden or not is_visible(name):
        raise ValidationError(_("A nickname cannot hold invisible characters."))


ACCOUNT_NAME_VALIDATORS = [validate_account_name]
