"""Reads and makes portraits' codes, and keeps those at one table apart."""

from collections.abc import Collection, Iterator
from hashlib import sha256

from accounts.portraits import parts
from accounts.portraits.parts import BEARD, COLOUR, FEATURES, GLASSES, HAT, Feature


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
    letters = letters_of(code)
    may_have_beard = letters["hair"] in parts.SHORT_HAIR and letters["face"] != parts.LIPSTICK
    return code if may_have_beard else with_part(code, BEARD, "a")


def distinct_from(others: Collection[str], wanted: str) -> str:
    """The wanted portrait, altered only as far as it takes to tell it from the others at a glance.

    No two share a colour. Nor is colour ever all that differs, since not everyone can see it.
    """
    taken = list(map(letters_of, others))
    colours = {letters["colour"] for letters in taken}
    recoloured = (c for c in _variants(wanted, COLOUR) if letters_of(c)["colour"] not in colours)
    code = next(recoloured, wanted)
    for in_glasses in _variants(code, GLASSES):
        for altered in _variants(in_glasses, HAT):
            letters = letters_of(altered)
            if not any(_look_alike(letters, other) for other in taken):
                return altered
    return code


def _look_alike(one: dict[str, str], other: dict[str, str]) -> bool:
    """Whether two portraits have the same hat and glasses, and nearly the same head under them."""
    differing = {key for key in one if one[key] != other[key]}
    of_head = differing & {"skin", "hair", "hair_colour", "beard"}
    return not differing & {"hat", "glasses"} and len(of_head) < 2


def _variants(code: str, feature: Feature) -> Iterator[str]:
    """The portrait itself, and then with each other part of this feature that may be dealt.

    A part that is never dealt was chosen on purpose, so it is not replaced.
    """
    own = letters_of(code)[feature.key]
    yield code
    if own in feature.dealt or feature is COLOUR:
        for letter in sorted({*feature.dealt} - {own}, key=lambda each: (each < own, each)):
            yield with_part(code, feature, letter)
