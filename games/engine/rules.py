"""What a game must supply: a few pure functions over a frozen dataclass."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter

from games.engine.outcome import Outcome
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.engine.values import (
    Context,
    Json,
    Prompt,
    RoundScore,
    StateT,
    Timer,
    Transition,
    Viewer,
)

TABLE_CHANNEL = "table"


class Options(BaseModel):
    """The base of every game's options."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


OptionsT = TypeVar("OptionsT", bound=Options)


class Rules(ABC, Generic[StateT, OptionsT]):
    """A game's rules. docs/adding-a-game.md shows how to write them."""

    game: ClassVar[str]
    # A table pins its version. Any change to what a seed and steps produce needs a new one.
    version: ClassVar[int]
    # Raise this when the state's fields change: older snapshots are then rebuilt from their steps.
    snapshot_schema: ClassVar[int]
    # Whether rounds have scores that add up to totals.
    scored: ClassVar[bool]
    # Whether a whole round in which people were asked, and none acted, ends the game unfinished.
    closes_when_idle: ClassVar[bool] = False
    live_seconds: ClassVar[Mapping[str, float]]
    # The types of prompt that a player may well leave unanswered. That is not held against them.
    optional_prompts: ClassVar[frozenset[str]] = frozenset()
    # The types of prompt whose answer may be saved as a draft, which is played if time runs out.
    # Such an answer must stay legal for as long as its prompt is open.
    draftable_prompts: ClassVar[frozenset[str]] = frozenset()
    state_type: type[StateT]
    options_type: type[OptionsT]

    @abstractmethod
    def seat_counts(self, options: OptionsT) -> range:
        """The numbers of seats that the game can have under these options."""

    @abstractmethod
    def setup(self, seats: int, options: OptionsT, context: Context) -> Transition[StateT]:
        """The first state, with the events of setting up."""

    @abstractmethod
    def prompts(self, state: StateT, seat: int) -> tuple[Prompt, ...]:
        """The questions that the seat may answer now."""

    @abstractmethod
    def apply(
        self, state: StateT, seat: int, prompt: Prompt, choice: tuple[str, ...], context: Context
    ) -> Transition[StateT]:
        """Make a move. The engine has already checked the choice against the prompt."""

    @abstractmethod
    def timers(self, state: StateT) -> tuple[Timer, ...]:
        """The timers that run now. The first is the one that players see."""

    @abstractmethod
    def expire(self, state: StateT, timer: Timer, context: Context) -> Transition[StateT]:
        """Move the game on to a state that no longer lists this timer."""

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer) -> Json:
        """What the viewer may know. Build it up; never cut it down from the state."""

    @abstractmethod
    def rounds(self, state: StateT) -> tuple[RoundScore, ...]:
        """The finished rounds, for the scorepad."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None:
        """The result, or None while the game goes on."""

    def final_view(self, state: StateT, viewer: Viewer) -> Json:
        """The view once the game has ended, in whatever way."""
        return self.view(state, viewer)

    def on_resign(self, state: StateT, seat: int, context: Context) -> Transition[StateT]:
        """Reacts to a resignation. Most games need not, since a bot answers the seat's prompts."""
        return Transition(state)

    def is_out(self, state: StateT, seat: int) -> bool:
        """Whether, as everyone knows, the seat has no further part in the game."""
        return False

    def is_secret_phase(self, state: StateT) -> bool:
        """Whether it is a secret who is awaited. Clocks and alerts then treat all seats alike."""
        return False

    def coming_prompt(self, state: StateT, seat: int) -> Prompt | None:
        """What the seat may well be asked next, by what it knows, so that it can queue an answer.

        The key stays the same until that question is either asked or ruled out.
        """
        return None

    def why_not(self, state: StateT, seat: int, prompt: Prompt, item: str) -> Phrase:
        """Why an item is not offered, using only what the seat knows."""
        return _("“%(item)s” is not one of your choices.", item=item)

    def rematch_options(self, state: StateT, seating: Sequence[int]) -> Json:
        """What a rematch changes. `seating` has this game's seats in their new order."""
        return {}

    def side(self, state: StateT, seat: int) -> str:
        """The name of the seat's team, in a finished game of two teams."""
        return ""

    def figures(self, state: StateT, seat: int) -> Mapping[str, int]:
        """What a finished game adds to a player's profile. `About.figure_labels` names each."""
        return {}

    def moderator(self, state: StateT) -> int | None:
        """The seat that runs the game instead of playing it."""
        return None

    def speaks_in(self, state: StateT, seat: int) -> str | None:
        """The seat's chat channel while the game runs, or None when it must keep silent."""
        return TABLE_CHANNEL

    def hears(self, state: StateT, viewer: Viewer, channel: str) -> bool:
        """Whether the viewer may read this chat channel while the game runs."""
        return channel == TABLE_CHANNEL

    def seat_counts_under(self, options: Json) -> range:
        """`seat_counts`, for options that are given as JSON."""
        return self.seat_counts(self.options_type.model_validate(options))

    @cached_property
    def state_codec(self) -> TypeAdapter[StateT]:
        return TypeAdapter(self.state_type)
