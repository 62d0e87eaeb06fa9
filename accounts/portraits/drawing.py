"""Draws a portrait's code as SVG."""

from accounts.portraits.codes import letters_of
from accounts.portraits.parts import FEATURES, HEADSCARF, INK

_NECK_AND_EARS = (
    '<path fill="{skin}" d="M-6 44H6v12H-6zM-12 30c-6-3-6 8 0 8zm24 0c6-3 6 8 0 8z"/>'
    '<path fill="#0003" stroke="none" d="M-6 46H6v7l-12-3z"/>'
)
# The side of the face that is away from the lamp.
_SHADE = '<path fill="#0002" stroke="none" d="M8 18q5 3 5 9v7q0 9-9 14 8-12 4-30z"/>'


def draw(code: str) -> str:
    """The SVG document of a valid code."""
    letters = letters_of(code)
    part = {feature.key: feature.parts[letters[feature.key]] for feature in FEATURES}
    hair, hat, shows_hair = part["hair"], part["hat"], letters["hat"] != HEADSCARF
    behind = hair.back if hat.front else hair.back + hair.crown
    layers = (
        f'<path fill="{part["colour"].colour}" stroke="none" d="M-32 0h64v64h-64z"/>',
        '<circle cy="31" r="26" fill="#fff3" stroke="none"/>',
        behind if shows_hair else "",
        _NECK_AND_EARS,
        part["clothes"].front,
        part["face"].front,
        _SHADE,
        part["beard"].front,
        hair.front if shows_hair else "",
        hat.front,
        part["glasses"].front,
    )
    shapes = "".join(layers).format(
        skin=part["skin"].colour, hair=part["hair_colour"].colour, cloth=part["colour"].cloth
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-31 1 62 62" fill="none" stroke="{INK}" '
        f'stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round">{shapes}</svg>'
    )
