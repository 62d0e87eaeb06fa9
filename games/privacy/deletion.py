"""Deleting an account. Its player stays, with no name, so that others' games remain whole."""

from datetime import timedelta
from functools import partial

from django.contrib import auth
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import Block, Player, Preferences
from games import catalog
from games.campaigns import roster
from games.engine.text import phrase as _
from games.jobs import queue
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.moderation import account_management, cases, renaming
from games.moderation.models import MergedGuest, Report, Sanction
from games.ratings import leaderboards
from games.tables import storage
from games.tables.commands import moves, seating, substitutes
from games.tables.domain.change import Change
from games.tables.models import Mark, Message, Note, Status
from games.tables.queries import player_tables
from games.tables.services import portraits
from games.tables.services.writer import change_each_table


@transaction.atomic
def delete(player: Player) -> None:
    account, player.account = player.account, None
    if account:
        account_management.require_another_admin(account)
    tables = player_tables.ids_of_tables_with(player.pk)
    for table in map(storage.load, tables):
        if seat := table.seat_of(player.pk):
            Note.objects.filter(table=table.id, seat=seat.number).delete()
            Mark.objects.filter(table=table.id, seat=seat.number).delete()
    change_each_table(tables, partial(_leave, player.pk))
    invited_to = player.invitations.filter(table__game__in=catalog.LISTINGS).order_by("table")
    uninvite = partial(seating.uninvite, player.pk)
    change_each_table(list(invited_to.values_list("table", flat=True)), uninvite)
    Message.objects.filter(author=player).update(text="", hidden=True)
    for case in player.cases.filter(closed_at=None):
        cases.finish(case, _("The player whom you reported has deleted their account."))
    Report.objects.filter(player=player, case=None).delete()
    player.reports.update(note="")
    player.appeals.update(text="")
    Block.objects.filter(Q(owner=player) | Q(target=player)).delete()
    for own in ("notices", "alerts", "push_subscriptions", "invitations", "holidays", "visits"):
        getattr(player, own).all().delete()
    Preferences.objects.filter(player=player).delete()
    player.scorepads.filter(match=None).delete()
    leaderboards.set_unranked(player.pk, True)

    player.kind = Player.Kind.DELETED
    Player.update_and_recheck_sockets(player.pk, kind=player.kind, unread=0)
    _erase_name(player, f"Former agent {player.pk}")
    roster.depart(player)
    # Last, since this locks the player against every table that is writing a row of theirs.
    if account:
        queue.schedule(SESSIONS_JOB, str(account.pk), timezone.now())
        account.delete()


def _erase_name(player: Player, anonymous: str) -> None:
    """Replaces their name and portrait everywhere, and those that they had as a guest."""
    Report.objects.filter(player=player).update(name="")
    Sanction.objects.filter(player=player).update(old_name="", new_name="")
    renaming.rename(player, anonymous)
    portraits.erase(player)
    merged = list(Player.objects.filter(merges__into=player, kind=Player.Kind.GUEST))
    MergedGuest.objects.filter(into=player).delete()
    for guest in merged:
        _erase_name(guest, anonymous)


def note_merge(guest: Player, into: Player) -> None:
    if guest != into:
        MergedGuest.objects.get_or_create(guest=guest, into=into)


def _delete_sessions(job: Job) -> None:
    """Deletes a deleted account's sessions, which still hold its name or email."""
    sessions = Session.objects.iterator()
    theirs = [s.pk for s in sessions if s.get_decoded().get(auth.SESSION_KEY) == job.subject]
    Session.objects.filter(pk__in=theirs).delete()


SESSIONS_JOB = JobKind(
    "delete-sessions", Queue.MAINTENANCE, _delete_sessions, lease=timedelta(minutes=5)
)


def _leave(player_id: int, change: Change) -> None:
    table = change.table
    seat = table.seat_of(player_id)
    if table.status == Status.OPEN:
        seating.leave_before_start(change, seat.holder if seat else table.host)
    elif table.closed:
        # Resigning could end the game, which has to stay able to reopen.
        substitutes.eject(player_id, change)
    elif seat and not (table.ended or seat.resigned):
        moves.resign_seat(change, seat)
    elif not table.ended and table.host.id == player_id:
        seating.transfer_host(change, table.host)
