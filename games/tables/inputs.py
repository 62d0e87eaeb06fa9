"""What clients may send. Types are strict, and unknown fields are refused."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, StringConstraints

from games.bots.base import Level


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise ValueError("text cannot hold a NUL character")
    return text


_NO_NUL = AfterValidator(_without_nul)

Text = Annotated[str, _NO_NUL]
ActionId = Annotated[str, Field(min_length=1, max_length=64), _NO_NUL]
ClockInput = Annotated[
    Any,
    Field(description="`live`, `slow`, `untimed`, or seconds by timer name.", examples=["live"]),
]
VisibilityInput = Literal["link", "public", "private"]
MarkWord = Annotated[str, Field(pattern=r"^[a-z0-9:_-]{1,40}$")]

Count = Annotated[int, Field(ge=0, le=10**15)]
MOST_MARKS = 256


class Input(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Input):
    game: str
    seats: int = Field(examples=[4])
    options: dict[str, Any] | None = None
    clock: ClockInput = None
    visibility: VisibilityInput | None = None
    rated: bool | None = None
    campaign: Annotated[str, _NO_NUL] | None = None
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
    text: Annotated[str, Field(max_length=500), _NO_NUL]


class MarkChanges(Input):
    marks: dict[MarkWord, MarkWord | None] = Field(max_length=MOST_MARKS)


class Entropy(Input):
    entropy: Annotated[str, Field(max_length=256), _NO_NUL] | None = None


class NewBot(Input):
    level: Level


class Invitee(Input):
    name: str = Field(max_length=200)


class BotSpeed(Input):
    speed: Literal["slow", "normal", "fast"]


class Pause(Input):
    until: Annotated[AwareDatetime, Field(strict=False)] | None = None


class ClockWish(Input):
    clock: Literal["live", "slow"] | None


class ForcedMoves(Input):
    play: bool


class QueuedMove(Input):
    prompt: str
    choice: list[str]


class Action(Input):
    id: ActionId
    prompt: str
    choice: list[str]


class NewMessage(Input):
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000), _NO_NUL
    ]
