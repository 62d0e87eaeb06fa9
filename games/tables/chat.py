"""Who may say what to whom. Chat is kept apart from the events and the record."""

import secrets

from django.db.models import Q

from accounts.names import is_visible
from games.engine.refusals import Forbidden, Invalid
from games.engine.rules import TABLE_CHANNEL
from games.engine.text import phrase as _
from games.engine.values import Json, Viewer
from games.tables import conduct, limits, wire
from games.tables.change import Change
from games.tables.models import Message
from games.tables.news import ChatLine
from games.tables.state import Person, SeatState, TableState

SPECTATORS_CHANNEL = "spectators"


def say(change: Change, person: Person, text: str) -> None:
    if not is_visible(text):
        raise Invalid("blank_message", _("A message cannot be only invisible characters."))
    table = change.table
    seat = table.seat_of(person.id)
    viewer = seat.number if seat else None
    table.require_unclosed()
    channel = channel_of(table, viewer)
    if channel is None:
        raise Forbidden("silence", _("You cannot talk just now."))
    limits.enforce(limits.MESSAGES, person.id)
    conduct.require_may_say(person, text)
    _add_line(change, person, seat, channel, text)


def say_as_bot(change: Change, seat: SeatState, parts: list[str | int]) -> None:
    """The parts are kept, so that the line can be written again when a name in it changes."""
    if channel := channel_of(change.table, seat.number):
        _add_line(change, seat.controller, seat, channel, _with_names(parts, change.table), parts)


def _with_names(parts: list[str | int], table: TableState) -> str:
    return "".join(table.seats[part].name if isinstance(part, int) else part for part in parts)


def update_names(change: Change) -> None:
    """Puts the seats' present names in bots' remarks, and on the lines said from each seat.

    A stand-in, or a phone that a seat was moved to, speaks under the name of the seat's owner.
    """
    table = change.table
    note_edit(change)
    if table.started_at is None:
        return
    lines = Message.objects.filter(table=table.id)
    # Before the start, a seat may have been somebody else's.
    in_game = lines.filter(Q(at__gt=table.started_at) | Q(parts__isnull=False))
    for seat in table.seats:
        in_game.filter(seat=seat.number).exclude(name=seat.name).update(name=seat.name)
    for line in lines.filter(parts__isnull=False):
        if line.text != (text := _with_names(line.parts or [], table)):
            lines.filter(pk=line.pk).update(text=text)


def _add_line(
    change: Change,
    person: Person,
    seat: SeatState | None,
    channel: str,
    text: str,
    parts: list[str | int] | None = None,
) -> None:
    change.update(message_count=change.table.message_count + 1)
    change.lines.append(
        ChatLine(
            number=change.table.message_count,
            uid=secrets.token_hex(8),
            author_id=person.id,
            seat=seat.number if seat else None,
            name=seat.name if seat else person.name,
            guest=person.is_guest,
            channel=channel,
            text=text,
            at=change.now,
            parts=parts,
            unheard_by=() if person.is_bot else conduct.deaf_to([person.id])[person.id],
        )
    )


def note_edit(change: Change) -> None:
    change.update(chat_edits=change.table.chat_edits + 1)


def channel_of(table: TableState, viewer: Viewer) -> str | None:
    if table.ended:
        return TABLE_CHANNEL
    if viewer is None:
        return SPECTATORS_CHANNEL
    return table.rules.speaks_in(table.match.state, viewer) if table.started else TABLE_CHANNEL


def may_read(table: TableState, viewer: Viewer, channel: str) -> bool:
    if table.ended:
        return True
    if channel == SPECTATORS_CHANNEL:
        return viewer is None
    return not table.started or table.rules.hears(table.match.state, viewer, channel)


def line_json(line: ChatLine) -> Json:
    return {
        "id": line.uid,
        "seat": line.seat,
        "name": line.name,
        "guest": line.guest,
        "text": line.text,
        "channel": line.channel,
        "at": wire.timestamp(line.at),
    }
