"""What clients may send. Types are strict, and unknown fields are refused."""

from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field, StringConstraints

from games.bots.base import Level
from games.common.api.schemas import NO_NUL, Input

ActionId = Annotated[str, Field(min_length=1, max_length=64), NO_NUL]
ClockInput = Annotated[
    Any,
    Field(description="`live`, `slow`, `untimed`, or seconds by timer name.", examples=["live"]),
]
VisibilityInput = Literal["link", "public", "private"]
MarkWord = Annotated[str, Field(pattern=r"^[a-z0-9:_-]{1,40}$")]

MOST_MARKS = 256
# The API's name for the field that holds a table's competition.
COMPETITION_KEY = "campaign"


class NewTable(Input):
    game: str
    seats: int = Field(examples=[4])
    options: dict[str, Any] | None = None
    clock: ClockInput = None
    visibility: VisibilityInput | None = None
    rated: bool | None = None
    competition: Annotated[str, NO_NUL] | None = Field(
        default=None, validation_alias=COMPETITION_KEY
    )
    sit: bool = True
    room: bool = False


class TableSettings(Input):
    """What is left out stays as it is."""

    seats: int | None = None
    options: dict[str, Any] | None = None
    clock: ClockInput = None
    timers: dict[str, Any] | None = Field(
        None, description="Seconds by timer name. The clock becomes custom, and keeps its others."
    )
    visibility: VisibilityInput | None = None
    rated: bool | None = None
    room: bool | None = None


class ScreenCode(Input):
    code: str = Field(max_length=40)


class NoteText(Input):
    text: Annotated[str, Field(max_length=500), NO_NUL]


class MarkChanges(Input):
    marks: dict[MarkWord, MarkWord | None] = Field(max_length=MOST_MARKS)


class Entropy(Input):
    entropy: Annotated[str, Field(max_length=256), NO_NUL] | None = None


class NewBot(Input):
    level: Level


class Invitee(Input):
    name: str = Field(max_length=200)


class BotSpeed(Input):
    speed: Literal["slow", "normal", "fast", "held"]


class Pause(Input):
    until: Annotated[AwareDatetime, Field(strict=False)] | None = None


class ClockWish(Input):
    clock: Literal["live", "slow"] | None


class ForcedMoves(Input):
    play: bool


class QueuedMove(Input):
    prompt: str
    choice: list[str]


class Drafts(Input):
    drafts: dict[str, list[str]] = Field(description="A choice for each prompt, by its key.")


class Action(Input):
    id: ActionId
    prompt: str
    choice: list[str]


class NewMessage(Input):
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000), NO_NUL
    ]
