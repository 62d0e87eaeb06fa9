"""Closing and reopening a table for a moderator, and abandoning one.

Ending a game reveals its secrets, after which it could never be reopened. So closing only freezes a
running game, which is abandoned when the time to appeal has passed.
"""

from datetime import datetime

from accounts.models import Player
from games.engine.refusals import Conflict
from games.engine.steps import Announcement
from games.engine.text import phrase as _
from games.tables.commands import pausing, substitutes, unseating
from games.tables.domain.change import Change
from games.tables.models import UNFINISHED, Status


def close(change: Change) -> None:
    """Freezes a running game, or abandons a table that has not started."""
    table = change.table
    table.require_status(*UNFINISHED)
    if table.status == Status.PLAYING:
        pausing.toggle_pause(change)
    change.update(closed=True)
    if table.started:
        change.take(Announcement(change.game_time, "closed"))
    else:
        cancel(change)


def reopen(closed_at: datetime, change: Change) -> None:
    """Undoes `close`. At an open table, anyone suspended or deleted meanwhile loses their seat."""
    table = change.table
    if table.started and table.ended:
        raise Conflict("ended", _("That game has ended, and its secrets are out."))
    change.update(closed=False)
    if table.started:
        # A pause that the players had agreed on goes on.
        if table.paused_at and table.paused_at >= closed_at:
            pausing.toggle_pause(change)
        return
    change.update(status=Status.OPEN.value, ended_at=None)
    people = {table.host, *(seat.holder for seat in table.people)}
    for player in Player.objects.filter(pk__in=[person.id for person in people]):
        if player.is_suspended or player.kind == Player.Kind.DELETED:
            substitutes.eject(player.pk, change)


def cancel(change: Change) -> None:
    """Abandons a table that has not started, and tells those who were waiting at it."""
    table = change.table
    if table.status == Status.OPEN:
        abandon(change)
        for person in {table.host, *(seat.holder for seat in table.people)}:
            unseating.tell(change, person, unseating.Reason.CLOSED)


def abandon(change: Change) -> None:
    """Ends the table with no result, unless it has ended already."""
    if change.table.ended:
        return
    if change.table.started:
        change.take(Announcement(change.game_time, "abandoned"))
    else:
        change.update(status=Status.ABANDONED.value, ended_at=change.now)
