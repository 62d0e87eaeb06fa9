"""Reads and makes portraits' codes, and keeps those at one table apart."""

from collections.abc import Collection, Iterator
from hashlib import sha256

from accounts.portraits.parts import BEARD, COLOUR, FEATURES, GLASSES, HAT, SHORT_HAIR, Feature


def is_valid(code: str) -> bool:
    return len(code) == len(FEATURES) and all(
        letter in feature.parts for feature, letter in zip(FEATURES, code, strict=True)
    )


def letters_of(code: str) -> dict[str, str]:
    """A valid code's letters, by the key of their feature."""
    return {feature.key: letter for feature, letter in zip(FEATURES, code, strict=True)}


def with_part(code: str, feature: Feature, letter: str) -> str:
    return "".join((letters_of(code) | {feature.key: letter}).values())


def generate(seed: str) -> str:
    """The portrait that this seed always gives."""
    rolls = zip(FEATURES, sha256(seed.encode()).digest(), strict=False)
    code = "".join(feature.dealt[roll % len(feature.dealt)] for feature, roll in rolls)
    return code if letters_of(code)["hair"] in SHORT_HAIR else with_part(code, BEARD, "a")


def distinct_from(others: Collection[str], wanted: str) -> str:
    """The wanted portrait, altered only as far as it takes to tell it from the others at a glance.

    No two share a colour. Nor do they share an outline, so that colour is never all that differs.
    """
    colours = {letters_of(code)["colour"] for code in others}
    recoloured = (c for c in _variants(wanted, COLOUR) if letters_of(c)["colour"] not in colours)
    code = next(recoloured, wanted)
    outlines = set(map(_outline, others))
    altered = (each for hatted in _variants(code, HAT) for each in _variants(hatted, GLASSES))
    return next((each for each in altered if _outline(each) not in outlines), code)


def _outline(code: str) -> tuple[str, str]:
    """What is seen of a small portrait: its hat, or else its hair, and its glasses."""
    letters = letters_of(code)
    return letters["hat"] + (letters["hair"] if letters["hat"] == "a" else ""), letters["glasses"]


def _variants(code: str, feature: Feature) -> Iterator[str]:
    """The portrait itself, and then with each other part of this feature that may be dealt."""
    own = letters_of(code)[feature.key]
    yield code
    for letter in sorted(set(feature.dealt) - {own}, key=lambda letter: (letter < own, letter)):
        yield with_part(code, feature, letter)
