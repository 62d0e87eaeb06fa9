"""What a change adds to a table: numbered events and chat lines."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from games.engine.values import Event, Json, Viewer
from games.tables.domain.state import TableState, place_of


@dataclass(frozen=True)
class ChatLine:
    """A chat message as a plain value. It is stored as a `Message`."""

    number: int
    uid: str
    author_id: int
    seat: int | None
    name: str
    portrait: str
    guest: bool
    channel: str
    text: str
    at: datetime
    # A bot's text in pieces, with seat numbers in the place of names.
    parts: list[str | int] | None = None
    # The players who have muted or blocked its author.
    unheard_by: tuple[int, ...] = ()


@dataclass(frozen=True, repr=False)
class TableUpdate:
    """A table, with all that was added to it after `since_version`."""

    table: TableState
    since_version: int
    events: list[Json]
    lines: list[ChatLine]


def number_events(events: Iterable[Event], cursors: Sequence[int]) -> tuple[list[Json], list[int]]:
    """Numbers events for each viewer. Returns them as they are stored, and the new cursors.

    A viewer's cursor is the count of the events that they have been shown.
    """
    viewers = [None, *range(len(cursors) - 1)]
    counts = list(cursors)
    stored = []
    for event in events:
        reached = [event.reaches(viewer) for viewer in viewers]
        counts = [count + seen for count, seen in zip(counts, reached, strict=True)]
        numbers = [count if seen else 0 for count, seen in zip(counts, reached, strict=True)]
        stored.append(event.as_json() | {"numbers": numbers})
    return stored, counts


def events_shown(stored: Iterable[Json], viewer: Viewer, after: int) -> list[Json]:
    """The stored events that this viewer may see, numbered above `after`.

    An event that is hidden from a viewer has the number 0 for them.
    """
    place = place_of(viewer)
    return [
        {"n": event["numbers"][place], "type": event["type"], **event["data"]}
        for event in stored
        if event["numbers"][place] > max(after, 0)
    ]
