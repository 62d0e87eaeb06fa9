"""Adds lines to a table's chat. `domain/chat.py` decides which channel they go to."""

import secrets

from accounts.models import Player
from accounts.names import is_visible
from games.common import throttling
from games.common.person import Person
from games.engine.refusals import Forbidden, Invalid
from games.engine.text import phrase as _
from games.tables import rate_limits
from games.tables.domain.change import Change
from games.tables.domain.chat import channel_of, render_remark
from games.tables.domain.state import SeatState
from games.tables.domain.updates import ChatLine
from games.tables.queries import permissions


def say(change: Change, person: Person, text: str) -> None:
    """Adds a person's message, unless they are silenced, muted or over their rate limit."""
    if not is_visible(text):
        raise Invalid("blank_message", _("A message cannot be only invisible characters."))
    table = change.table
    seat = table.seat_of(person.id)
    viewer = seat.number if seat else None
    table.require_unclosed()
    channel = channel_of(table, viewer)
    if channel is None:
        raise Forbidden("silence", _("You cannot talk just now."))
    throttling.enforce(rate_limits.MESSAGES, person.id)
    permissions.require_may_say(person, text)
    _add_line(change, person, seat, channel, text)


def say_as_bot(change: Change, seat: SeatState, parts: list[str | int]) -> None:
    """Adds a bot's remark, if its seat may speak.

    `parts` is the text with seat numbers in place of names. It is stored, so that the line can be
    written again when a player is renamed.
    """
    if channel := channel_of(change.table, seat.number):
        _add_line(change, seat.controller, seat, channel, render_remark(parts, change.table), parts)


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
            portrait=seat.portrait if seat else Player.objects.get(pk=person.id).portrait,
            guest=person.is_guest,
            channel=channel,
            text=text,
            at=change.now,
            parts=parts,
            unheard_by=() if person.is_bot else permissions.blockers_of([person.id])[person.id],
        )
    )


def mark_edited(change: Change) -> None:
    """Tells open pages to reload the chat, after a message was hidden, restored or renamed."""
    change.update(chat_edits=change.table.chat_edits + 1)
