"""The parts from which portraits are drawn.

A part's place in its list is its letter in stored codes, so add parts only at the end. None may
suggest a role, a side or a suit: there is no fedora, trench coat, dark glass, sash or uniform.

Shapes are SVG on a square of 64, with x = 0 down its middle. The eyes are at y = 32, and the chin
at 48. Every shape has an outline of ink unless it says otherwise.
"""

from dataclasses import dataclass
from string import ascii_lowercase
from typing import TYPE_CHECKING

from django.utils.translation import pgettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

INK = "#1b1d22"
PAPER = "#f4ecd8"


@dataclass(frozen=True)
class Part:
    """One choice for a feature. In its shapes, `{skin}`, `{hair}` and `{cloth}` are colours."""

    name: "StrOrPromise"
    front: str = ""
    # Drawn behind the head.
    back: str = ""
    # Drawn behind the head too, unless there is a hat.
    crown: str = ""
    colour: str = ""
    # What is worn against a background of this colour.
    cloth: str = ""


@dataclass(frozen=True)
class Feature:
    """One letter of a code, and the parts that it chooses among."""

    key: str
    name: "StrOrPromise"
    parts: dict[str, Part]
    # The letters from which a first portrait is drawn. Editing them changes people's faces.
    dealt: str


def _feature(key: str, name: "StrOrPromise", dealt: str, *parts: Part) -> Feature:
    return Feature(key, name, dict(zip(ascii_lowercase, parts, strict=False)), dealt)


def _fill(colour: str, path: str) -> str:
    return f'<path fill="{colour}" d="{path}"/>'


def _flat(colour: str, path: str) -> str:
    return f'<path fill="{colour}" stroke="none" d="{path}"/>'


def _line(path: str, width: float = 1.3, colour: str = INK) -> str:
    return f'<path stroke="{colour}" stroke-width="{width}" d="{path}"/>'


def _hair(path: str) -> str:
    return _fill("{hair}", path)


def _cloth(path: str) -> str:
    return _fill("{cloth}", path)


_PETROL, _MUSTARD, _BRICK, _PLUM, _NAVY = "#17505a", "#e3b23c", "#b5432c", "#66305f", "#27406e"

# Neighbours differ widely, because a seat whose colour is taken gets the next that is free.
COLOUR = _feature(
    "colour",
    pgettext_lazy("portrait", "Colour"),
    "abcdefghijklmnopqrstuvwx",
    Part(pgettext_lazy("portrait", "Gold"), colour="#e8b020", cloth=_PETROL),
    Part(pgettext_lazy("portrait", "Teal"), colour="#12807f", cloth=_MUSTARD),
    Part(pgettext_lazy("portrait", "Coral"), colour="#f47c64", cloth=_NAVY),
    Part(pgettext_lazy("portrait", "Sky"), colour="#8ccbf0", cloth=_BRICK),
    Part(pgettext_lazy("portrait", "Plum"), colour="#77306f", cloth=_MUSTARD),
    Part(pgettext_lazy("portrait", "Lime"), colour="#b5cf45", cloth=_PLUM),
    Part(pgettext_lazy("portrait", "Rust"), colour="#b04a1e", cloth="#8ccbc4"),
    Part(pgettext_lazy("portrait", "Lilac"), colour="#bea4e6", cloth=_PETROL),
    Part(pgettext_lazy("portrait", "Forest"), colour="#2a6535", cloth="#f09a6c"),
    Part(pgettext_lazy("portrait", "Pink"), colour="#f7b5cb", cloth=_PETROL),
    Part(pgettext_lazy("portrait", "Denim"), colour="#3c7cc4", cloth=PAPER),
    Part(pgettext_lazy("portrait", "Orange"), colour="#f08519", cloth=_PLUM),
    Part(pgettext_lazy("portrait", "Mint"), colour="#a4e3c2", cloth=_BRICK),
    Part(pgettext_lazy("portrait", "Wine"), colour="#85203a", cloth=PAPER),
    Part(pgettext_lazy("portrait", "Lemon"), colour="#f6e970", cloth=_NAVY),
    Part(pgettext_lazy("portrait", "Violet"), colour="#7659cf", cloth="#f6e0a0"),
    Part(pgettext_lazy("portrait", "Olive"), colour="#84822b", cloth=PAPER),
    Part(pgettext_lazy("portrait", "Turquoise"), colour="#2cc0c9", cloth=_PLUM),
    Part(pgettext_lazy("portrait", "Raspberry"), colour="#d6407f", cloth=PAPER),
    Part(pgettext_lazy("portrait", "Sand"), colour="#d3b78c", cloth=_BRICK),
    Part(pgettext_lazy("portrait", "Midnight"), colour="#2c3a7c", cloth="#f09a6c"),
    Part(pgettext_lazy("portrait", "Grass"), colour="#4aad55", cloth=PAPER),
    Part(pgettext_lazy("portrait", "Cocoa"), colour="#634434", cloth="#8ccbf0"),
    Part(pgettext_lazy("portrait", "Slate"), colour="#8493a0", cloth=_MUSTARD),
)

SKIN = _feature(
    "skin",
    pgettext_lazy("portrait", "Skin"),
    "abcdef",
    Part(pgettext_lazy("portrait", "Very light"), colour="#fbe6d0"),
    Part(pgettext_lazy("portrait", "Light"), colour="#f3c9a2"),
    Part(pgettext_lazy("portrait", "Golden"), colour="#e0ac72"),
    Part(pgettext_lazy("portrait", "Tan"), colour="#c68a58"),
    Part(pgettext_lazy("portrait", "Brown"), colour="#a5683f"),
    Part(pgettext_lazy("portrait", "Dark"), colour="#7f4f33"),
)

_OVAL = _fill("{skin}", "M-13 27c0-16 26-16 26 0v7C13 43 6 49 0 49s-13-6-13-15z")
_SQUARE = _fill("{skin}", "M-13 27c0-16 26-16 26 0v13l-7 9H-6l-7-9z")
_ROUND = _fill("{skin}", "M-13 27c0-16 26-16 26 0q5 22-13 22t-13-22z")
_POINTED = _fill("{skin}", "M-13 27c0-16 26-16 26 0v7Q12 44 0 50q-12-6-13-16z")
_EYES = _line("M-6 32v1m12-1v1", 3)
_NOSE = _line("M1 33l2 5H0")

FACE = _feature(
    "face",
    pgettext_lazy("portrait", "Face"),
    "abcdefgh",
    Part(
        pgettext_lazy("portrait", "Calm"),
        _OVAL + _EYES + _NOSE + _line("M-9 28h5m8 0h5M-4 42q4 3 8 0"),
    ),
    Part(
        pgettext_lazy("portrait", "Steady"),
        _SQUARE + _EYES + _NOSE + _line("M-10 28h6m8 0h6", 2) + _line("M-4 43h8"),
    ),
    Part(
        pgettext_lazy("portrait", "Cheerful"),
        _ROUND
        + _EYES
        + _line("M-9 28q3-2 5 0m8 0q2-2 5 0M-2 37q2 2 4 0")
        + _fill("#fff", "M-6 41H6q-1 5-6 5t-6-5z"),
    ),
    Part(
        pgettext_lazy("portrait", "Glamorous"),
        _POINTED
        + _flat(INK, "M-11 30q4 2 8 1-1 6-6 3zm22 0q-4 2-8 1 1 6 6 3z")
        + _line("M-10 27q4-2 7 1m6 0q3-3 7-1M-1 38h2")
        + _flat("#b3262b", "M-5 42q3-3 5-1 2-2 5 1-5 6-10 0z"),
    ),
    Part(
        pgettext_lazy("portrait", "Wry"),
        _OVAL + _EYES + _NOSE + _line("M-9 29h5m8-2q3-3 6 0M-3 43q5 1 8-2"),
    ),
    Part(
        pgettext_lazy("portrait", "Serene"),
        _ROUND
        + _flat("#d8503c66", "M-12 38a3 3 0 1 1 0 .1zm18 0a3 3 0 1 1 0 .1z")
        + _line("M-9 33q3-4 6 0m6 0q3-4 6 0M-1 38h2M-4 42q4 4 8 0", 1.6),
    ),
    Part(
        pgettext_lazy("portrait", "Freckled"),
        _POINTED
        + _EYES
        + _line("M-9 28l5-1m8 0l5 1M-1 38h2M-4 42q4 3 8 0")
        + _line("M-9 37h0m2 2h0m2-2h0m10 0h0m2 2h0m2-2h0", 1.2, "#5c2c14"),
    ),
    Part(
        pgettext_lazy("portrait", "Grinning"),
        _SQUARE
        + _EYES
        + _NOSE
        + _line("M-10 28l6-1m8 0l6 1", 2)
        + _fill("#fff", "M-7 41H7q-2 4-7 4t-7-4z"),
    ),
)

_PARTED = _hair("M-14 31C-18 7 18 7 14 31 10 27 3 25 0 19q-3 6-14 12z")
_CLOSE = _hair("M-13 30c-5-23 31-23 26 0l-3-8q-10-3-20 0z")

HAIR = _feature(
    "hair",
    pgettext_lazy("portrait", "Hair"),
    "abcdefghijkl",
    Part(
        pgettext_lazy("portrait", "Side parting"),
        _hair("M-13 31q-6-14 4-17 22-9 24 8l-2 9-3-8q-9 2-16-3l-4 3z"),
    ),
    Part(pgettext_lazy("portrait", "Crop"), _CLOSE),
    Part(
        pgettext_lazy("portrait", "Quiff"),
        _CLOSE,
        crown=_hair("M-14 22Q-19 6-3 6 8 7 16 3q4 10-3 19z"),
    ),
    Part(
        pgettext_lazy("portrait", "Curls"),
        _hair("M-13 30q-5-4-2-9 1-8 9-8 6-4 12 0 8 0 9 8 3 5-2 9l-3-7q-4 1-6-2-4 3-8 0-2 3-6 2z"),
        back=_hair("M-13 38q-8-1-6-7-4-7 3-10h32q7 3 3 10 2 6-6 7z"),
        crown=_hair("M-18 26q-6-7 1-11 0-9 9-8 8-6 16 0 9-1 9 8 7 4 1 11z"),
    ),
    Part(
        pgettext_lazy("portrait", "Bald"),
        _line("M-6 19l4-1", 1.6, "#fff8"),
    ),
    Part(
        pgettext_lazy("portrait", "Tufts"),
        _hair("M-13 32l-7-3 3-2-3-5 9-1zm26 0l7-3-3-2 3-5-9-1z"),
    ),
    Part(
        pgettext_lazy("portrait", "Bob"),
        _hair("M-12 26l-2 17-5 1C-23 0 23 0 19 44l-5-1-2-17z"),
        back=_hair("M-18 30h36v14q-18 5-36 0z"),
    ),
    Part(
        pgettext_lazy("portrait", "Long"),
        _PARTED,
        back=_hair("M-17 26c0-20 34-20 34 0l4 31h-42z"),
    ),
    Part(
        pgettext_lazy("portrait", "Bun"),
        _PARTED,
        crown=_hair("M-5 16a7.5 7.5 0 1 1 10 0z"),
    ),
    Part(
        pgettext_lazy("portrait", "Flicks"),
        _hair("M-14 32C-19 6 19 6 14 32L9 20Q1 27-11 25z"),
        back=_hair("M-17 26c0-20 34-20 34 0q-1 17 7 14 0 9-11 8h-26q-11 1-11-8 8 3 7-14z"),
    ),
    Part(
        pgettext_lazy("portrait", "Plaits"),
        _PARTED,
        back=_hair(
            "M-14 30q-8 4-5 9-5 4-1 7-4 5 1 8 7-2 4-7 5-3 1-7zm28 0q8 4 5 9 5 4 1 7 4 5-1 8-7-2-4-7"
            "-5-3-1-7z"
        ),
    ),
    Part(
        pgettext_lazy("portrait", "Afro"),
        _CLOSE,
        back=_hair("M-12 43q-14-7-6-22h36q8 15-6 22z"),
        crown=_hair("M-12 43a22 22 0 1 1 24 0z"),
    ),
)

HAIR_COLOUR = _feature(
    "hair_colour",
    pgettext_lazy("portrait", "Hair colour"),
    "aabbcdef",
    Part(pgettext_lazy("portrait", "Black"), colour="#26282f"),
    Part(pgettext_lazy("portrait", "Chestnut"), colour="#5e3620"),
    Part(pgettext_lazy("portrait", "Ginger"), colour="#c4561f"),
    Part(pgettext_lazy("portrait", "Blond"), colour="#efc95c"),
    Part(pgettext_lazy("portrait", "Grey"), colour="#9b9fa3"),
    Part(pgettext_lazy("portrait", "White"), colour="#f7f3e8"),
)

_NONE = Part(pgettext_lazy("portrait", "None"))

HAT = _feature(
    "hat",
    pgettext_lazy("portrait", "Hat"),
    # A turban or a headscarf says something of its wearer, so it is only ever chosen.
    "aaaaaabcdefgjk",
    _NONE,
    Part(
        pgettext_lazy("portrait", "Beret"),
        _line("M2 9l1-4", 2.4) + _cloth("M-14 23C-25 14-8 7 4 8s24 14 10 16q-14-5-28-1z"),
    ),
    Part(
        pgettext_lazy("portrait", "Flat cap"),
        _cloth("M-15 24C-24 3 24 3 15 24z") + _cloth("M-16 25q16-13 32 0-16-2-32 0z"),
    ),
    Part(
        pgettext_lazy("portrait", "Bobble hat"),
        _fill(PAPER, "M-2 10a4 4 0 1 1 4 0z")
        + _cloth("M-15 20c0-16 30-16 30 0z")
        + _cloth("M-16 18h32v7h-32z")
        + _line("M-10 20v3m5-3v3m5-3v3m5-3v3m5-3v3", 1),
    ),
    Part(
        pgettext_lazy("portrait", "Boater"),
        _fill("#f0d78c", "M-14 9h28v12h10v3h-48v-3h10z") + _cloth("M-14 16h28v5h-28z"),
    ),
    Part(
        pgettext_lazy("portrait", "Cloche"),
        _cloth("M-16 21c0-20 32-20 32 0l5 8q-21-8-42 0z")
        + _line("M-15 20q15-4 30 0", 2.6)
        + _fill(PAPER, "M6 18a4 4 0 1 1 0 .1z"),
    ),
    Part(
        pgettext_lazy("portrait", "Sun hat"),
        _cloth("M-13 18c0-15 26-15 26 0q12 2 15 11-28-11-56 0 3-9 15-11z")
        + _line("M-12 18q12-3 24 0", 2.6),
    ),
    Part(
        pgettext_lazy("portrait", "Turban"),
        _cloth("M-14 31C-27 10-7 4 0 4s27 6 14 27Q9 24 0 21q-9 3-14 10z")
        + _line("M0 21l13-12M-4 17l10-11M0 21l-13-12M5 23l12-8"),
    ),
    Part(
        pgettext_lazy("portrait", "Headscarf"),
        _cloth(
            "M-20 32C-20 2 20 2 20 32q0 12-5 18l3 6Q0 64-18 56l3-6q-5-6-5-18z"
            "M-12 31q0 16 12 18 12-2 12-18Q9 23 0 21q-9 2-12 10z"
        ),
    ),
    Part(
        pgettext_lazy("portrait", "Earflaps"),
        _cloth("M-16 20c0-18 32-18 32 0z")
        + _fill("#e6d9bb", "M-13 22v17q-7 4-8-3l3-17zm26 0v17q7 4 8-3l-3-17zM-12 14h24l2 10h-28z"),
    ),
    Part(
        pgettext_lazy("portrait", "Headband"),
        _cloth("M-14 25l-1-6q15-8 30 0l-1 6q-14-7-28 0z")
        + _cloth("M9 16L2 8q9-2 7 8l12-4q0 9-12 4z"),
    ),
)

GLASSES = _feature(
    "glasses",
    pgettext_lazy("portrait", "Glasses"),
    "aaaaabcde",
    _NONE,
    Part(
        pgettext_lazy("portrait", "Round"),
        _fill("#e9efe9", "M-11 32a4.6 4.6 0 1 1 0 .1zm13 0a4.6 4.6 0 1 1 0 .1z")
        + _line("M-2 32h4m9 0h2m-26 0h2")
        + _EYES,
    ),
    Part(
        pgettext_lazy("portrait", "Square"),
        '<path fill="#e9efe9" stroke-width="2" d="M-12 28h10v9h-9zm14 0h10l-1 9H2zm-4 3h4"/>'
        + _EYES,
    ),
    Part(
        pgettext_lazy("portrait", "Winged"),
        '<path fill="#e9efe9" stroke="#8c2445" stroke-width="1.8" d="M-15 27l13 3q0 7-5 7t-8-10z'
        'm30 0L2 30q0 7 5 7t8-10zM-2 31h4"/>' + _EYES,
    ),
    Part(
        pgettext_lazy("portrait", "Half-moon"),
        _fill("#fffa", "M-11 36h9a4.5 4 0 0 1-9 0zm13 0h9a4.5 4 0 0 1-9 0z")
        + _line("M-13 32l2 4h22l2-4"),
    ),
)

_MOUSTACHE = _hair("M0 39q-6-2-8 4l8-1 8 1q-2-6-8-4z")

BEARD = _feature(
    "beard",
    pgettext_lazy("portrait", "Beard"),
    "aaaabcde",
    _NONE,
    Part(pgettext_lazy("portrait", "Moustache"), _MOUSTACHE),
    Part(
        pgettext_lazy("portrait", "Handlebar"),
        _hair("M0 39q-3-2-6 1-4 2-6-3-1 9 12 4 13 5 12-4-2 5-6 3-3-3-6-1z"),
    ),
    Part(pgettext_lazy("portrait", "Goatee"), _MOUSTACHE + _hair("M-4 46h8l-1 6-3 2-3-2z")),
    Part(
        pgettext_lazy("portrait", "Full beard"),
        _hair("M-14 33l5 7 9-1 9 1 5-7q3 20-14 22-17-2-14-22z")
        + _fill("#fff", "M-4 43h8q-4 4-8 0z"),
    ),
)

_COAT = _cloth("M-27 66q0-12 20-15H7q20 3 20 15z")

CLOTHES = _feature(
    "clothes",
    pgettext_lazy("portrait", "Clothes"),
    "abcdefg",
    Part(
        pgettext_lazy("portrait", "Roll neck"),
        _COAT + _cloth("M-8 47H8v8q-8 3-16 0z"),
    ),
    Part(
        pgettext_lazy("portrait", "Tie"),
        _COAT + _fill("#fff", "M-8 50l8 3 8-3-3 16H-5z") + _fill(INK, "M-2 54h4l-1 3 2 9h-6l2-9z"),
    ),
    Part(
        pgettext_lazy("portrait", "Bow tie"),
        _COAT + _fill("#fff", "M-8 50l8 3 8-3-4 16h-8z") + _fill(INK, "M-7 53l14 6v-6l-14 6z"),
    ),
    Part(
        pgettext_lazy("portrait", "Stripes"),
        _COAT + _line("M-17 56h34m-40 5h46", 2, "#fff") + _fill("{skin}", "M-7 50q7 9 14 0"),
    ),
    Part(
        pgettext_lazy("portrait", "Scarf"),
        _COAT + _fill(PAPER, "M3 55h8l2 11H4zM-11 47q11 5 22 0l1 7q-12 6-24 0z"),
    ),
    Part(
        pgettext_lazy("portrait", "Beads"),
        _COAT
        + _fill("{skin}", "M-6 50l-7 3q13 18 26 0l-7-3")
        + _line("M-7 53h0m3 2h0m4 1h0m4-1h0m3-2h0", 3, "#fff"),
    ),
    Part(
        pgettext_lazy("portrait", "Collar"),
        _COAT + _fill("#fff", "M-7 49l7 6-8 5-4-7zm14 0l-7 6 8 5 4-7z"),
    ),
)

# In the order of a code's letters.
FEATURES = (COLOUR, SKIN, FACE, HAIR, HAIR_COLOUR, HAT, GLASSES, BEARD, CLOTHES)
# The styles of hair with which a first portrait may have a beard.
SHORT_HAIR = "abcdef"
# The face with which it may not.
LIPSTICK = "d"
# The hat that hides all the hair.
HEADSCARF = "i"
