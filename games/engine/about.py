"""How a game presents itself in the lobby."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from games.engine.text import Phrase
from games.engine.values import Json


@dataclass(frozen=True)
class Estimate:
    """A typical game's length: moves by all seats together, and minutes when played live."""

    moves: int
    minutes: int


@dataclass(frozen=True)
class OptionMenu:
    option: str
    label: Phrase
    choices: tuple[tuple[object, Phrase], ...]


@dataclass(frozen=True)
class About:
    title: Phrase
    blurb: Phrase
    usual_seats: int
    # For the one-tap game against bots.
    quick_options: Json
    menus: tuple[OptionMenu, ...]
    timer_labels: Mapping[str, Phrase]
    estimate: Callable[[int, Json], Estimate]
    # What these seats and options will mean in play, for the waiting room to show.
    preview: Callable[[int, Json], Json] | None = None
