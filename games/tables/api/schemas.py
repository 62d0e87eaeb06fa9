"""The schemas of responses, for the OpenAPI description. Tests check real ones against them."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from games.common.api.schemas import or_refusal
from games.tables.domain.inputs import COMPETITION_KEY


class Player(BaseModel):
    seat: int
    name: str
    portrait: str = Field(description="Unique here, and drawn at /api/v1/portraits/{code}.svg.")
    bot: bool = Field(description="A bot plays the seat now.")
    level: str | None
    wants_clock: str | None
    away: str | None = Field(description="Why a bot stands in for them, if one does.")
    guest: bool
    resigned: bool


class Host(BaseModel):
    name: str
    seat: int | None


class Prompt(BaseModel):
    key: str
    type: str
    choose: int
    offered: list[str] = Field(alias="from")
    limit: str | None = Field(None, description="A code for the rule that narrows the offer.")


class Timer(BaseModel):
    name: str
    seconds: float = Field(description="Its whole length.")


class Result(BaseModel):
    ranks: list[int | None]
    scores: list[int] | None
    reason: str


class Estimate(BaseModel):
    moves: int
    minutes: int


class Queued(BaseModel):
    type: str
    choice: list[str]


class Turn(BaseModel):
    id: str
    game: str


class Turns(BaseModel):
    items: list[Turn]
    next: str | None


class Table(BaseModel):
    id: str
    game: str
    status: Literal["open", "playing", "paused", "finished", "abandoned"]
    seats: int
    options: dict[str, Any]
    clock: str | dict[str, float]
    visibility: Literal["link", "public", "private"]
    rated: bool
    room: bool = Field(description="Played in one room: phones hide secrets until held.")
    competition: str | None = Field(
        validation_alias=COMPETITION_KEY, serialization_alias=COMPETITION_KEY
    )
    bot_speed: str
    closed: bool = Field(description="By a moderator. A running game is frozen, as if paused.")
    faulty: bool = Field(description="Paused by a fault in the game. Resuming tries again.")
    chat_edits: int = Field(description="Rises when a message is hidden, restored or renamed.")
    host: Host
    hosting: bool = Field(description="The caller is the host.")
    players: list[Player]
    asking: list[int] = Field(description="Seats that ask to pause or, while paused, to resume.")
    seat: int | None = Field(description="The caller's; null for a spectator.")
    cursor: int = Field(description="How many events this viewer has been shown.")
    deadline: datetime | None
    timer: Timer | None
    slow: bool = Field(description="The players come and go: it is untimed, or has slow timers.")
    meet_at: datetime | None = Field(description="Proposed, for the end of a pause.")
    prompts: list[Prompt]
    coming: Prompt | None = Field(description="A later question, whose answer you can queue.")
    queued: Queued | None
    drafts: dict[str, list[str]] = Field(description="Played if time runs out. By prompt key.")
    plays_forced: bool
    view: dict[str, Any]
    commitment: str
    result: Result | None
    rematch: str | None = Field(description="The id of the table that follows this one.")
    estimate: Estimate | None = Field(None, description="Given while the table is open.")
    preview: dict[str, Any] | None = Field(None, description="While open: the game's own facts.")
    seat_counts: list[int] | None = Field(None, description="While open: what the options allow.")
    has_space: bool | None = Field(None, description="While open: whether one more can sit.")


class SeatMove(BaseModel):
    link: str = Field(description="Works once, for ten minutes.")
    qr: str = Field(description="The link's QR code, as a data URL.")


class Note(BaseModel):
    seat: int = Field(description="Whom it is about.")
    text: str


class Marks(BaseModel):
    marks: dict[str, str] = Field(description="The sign on each marked square.")


class Notes(BaseModel):
    items: list[Note]
    next: str | None


class Event(BaseModel):
    model_config = ConfigDict(extra="allow")

    n: int
    type: str


class Message(BaseModel):
    id: str
    seat: int | None
    name: str
    portrait: str
    guest: bool
    text: str
    channel: str
    at: datetime


class Round(BaseModel):
    model_config = ConfigDict(extra="allow")

    number: int
    scores: list[int] | None


class Scorepad(BaseModel):
    rounds: list[Round]
    totals: list[int] | None


class Tables(BaseModel):
    items: list[Table]
    next: str | None


class Events(BaseModel):
    items: list[Event]
    next: str | None


class Messages(BaseModel):
    items: list[Message]
    next: str | None


TABLE_RESPONSES = or_refusal(Table)
