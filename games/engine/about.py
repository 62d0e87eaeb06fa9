"""How a game presents itself in the lobby."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from games.engine.paper import PaperScoring
from games.engine.text import Phrase
from games.engine.values import Json


@dataclass(frozen=True)
class Estimate:
    """A typical game's length: moves by all seats together, and minutes when played live."""

    moves: int
    minutes: int


@dataclass(frozen=True)
class OptionMenu:
    """A menu in the waiting room that sets one option. Each choice is a value and its label.

    The waiting room folds a `rare` menu away, and shows the others as one-tap choices.
    """

    option: str
    label: Phrase
    choices: tuple[tuple[object, Phrase], ...]
    rare: bool = False


@dataclass(frozen=True, kw_only=True)
class About:
    """A game's title, labels and default options: all that the pages need besides its rules."""

    title: Phrase
    blurb: Phrase
    usual_seats: int
    timer_labels: Mapping[str, Phrase]
    estimate: Callable[[int, Json], Estimate]
    # For the one-tap game against bots.
    quick_options: Json = field(default_factory=dict)
    # For the guided first game, if its `game.js` exports a `tutorial`.
    tutorial_options: Json | None = None
    # For games that a campaign starts at a day a turn.
    slow_options: Json = field(default_factory=dict)
    # For tables opened in the pages, given their seats and options. It must name the same options
    # for every table, and none that changes how many may play.
    suggested_options: Callable[[int, Json], Json] = lambda _seats, _options: {}
    menus: tuple[OptionMenu, ...] = ()
    # Whether it is won by a side, rather than by placings.
    teams: bool = False
    figure_labels: Mapping[str, Phrase] = field(default_factory=dict)
    paper: PaperScoring | None = None
    # Paragraphs, for a game that has no rules page of its own.
    rules: tuple[Phrase, ...] = ()
    # What these seats and options will mean in play, for the waiting room to show.
    preview: Callable[[int, Json], Json] | None = None
    # Whether, under these options, players may look back at a game that is still running.
    replays_in_play: Callable[[Json], bool] = lambda _options: True
