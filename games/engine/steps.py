"""The steps that a game is made of. `at` is game time in milliseconds, which stops for pauses."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

AnnouncementKind = Literal[
    "paused",
    "resumed",
    "closed",
    "abandoned",
    "seat_moved",
    "stood_in",
    "ejected",
    "returned",
    "clock_live",
    "clock_slow",
]


@dataclass(frozen=True)
class Start:
    """The first step of every game. `bots` has the seats that begin as bots."""

    at: int = 0
    bots: tuple[int, ...] = ()
    kind: Literal["start"] = "start"


@dataclass(frozen=True)
class Move:
    """A seat's answer to the prompt with this key."""

    at: int
    seat: int
    prompt: str
    choice: tuple[str, ...]
    kind: Literal["move"] = "move"


@dataclass(frozen=True)
class Expiry:
    """The end of the timer with this key."""

    at: int
    timer: str
    by_host: bool = False
    kind: Literal["expiry"] = "expiry"


@dataclass(frozen=True)
class Resignation:
    at: int
    seat: int
    kind: Literal["resignation"] = "resignation"


@dataclass(frozen=True)
class Announcement:
    """Something that everyone is told and that is the same in every game, such as a pause."""

    at: int
    notice: AnnouncementKind
    seat: int | None = None
    kind: Literal["notice"] = "notice"


LaterStep = Move | Expiry | Resignation | Announcement
GameStep = Annotated[Start | LaterStep, Field(discriminator="kind")]

STEP_CODEC: TypeAdapter[GameStep] = TypeAdapter(GameStep)
