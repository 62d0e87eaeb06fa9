"""What each sanction does. Most are worked out afresh from all that stand, so they can overlap."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.models.people import FOR_GOOD
from games.campaigns import online_matches
from games.jobs import queue
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.moderation import renaming
from games.moderation.models import Sanction
from games.ratings import leaderboards
from games.ratings.rebuilding import REBUILD_JOB
from games.tables.commands import chat, closing, substitutes
from games.tables.models import Message, Result
from games.tables.queries import player_tables
from games.tables.services.writer import change_each_table, change_table

Kind = Sanction.Kind
TIME_TO_APPEAL_A_CLOSING = timedelta(days=7)


def _standing_like(sanction: Sanction) -> QuerySet[Sanction]:
    same = {name: getattr(sanction, name) for name in ("kind", "player", "message")}
    return Sanction.objects.filter(undone_at=None, **same)


def _latest_end(sanction: Sanction) -> datetime | None:
    standing = _standing_like(sanction)
    if standing.filter(until=None).exists():
        return FOR_GOOD
    latest: datetime | None = standing.aggregate(latest=Max("until"))["latest"]
    return latest


def _warn(sanction: Sanction) -> None:
    """Does nothing, since a warning only has to be sent."""


def _hide(sanction: Sanction) -> None:
    assert sanction.message is not None
    hidden = _standing_like(sanction).exists() or not sanction.message.text
    Message.objects.filter(pk=sanction.message.pk).update(hidden=hidden)
    change_table(sanction.message.table_id, chat.mark_edited)


def _mute(sanction: Sanction) -> None:
    assert sanction.player_id is not None
    Player.objects.filter(pk=sanction.player_id).update(muted_until=_latest_end(sanction))


def _rename(sanction: Sanction) -> None:
    """Gives the player the new name. Undoing it leaves alone a name that was chosen since."""
    player = Player.objects.get(pk=sanction.player_id or 0)
    if sanction.undone_at and player.name != sanction.new_name:
        return
    # Back through the renamings that led here, to the name that the player chose.
    own_name, standing = sanction.new_name, []
    renamings = Sanction.objects.filter(kind=Kind.RENAME, player=player, pk__lte=sanction.pk)
    for each in renamings.order_by("-pk"):
        if each.new_name == own_name:
            own_name = each.old_name
            standing += [] if each.undone_at else [each.new_name]
    renaming.rename(player, standing[0] if standing else own_name, own_name)


def _suspend(sanction: Sanction) -> None:
    assert sanction.player_id is not None
    until = _latest_end(sanction)
    Player.update_and_recheck_sockets(sanction.player_id, suspended_until=until)
    settle_seats(sanction.player_id)
    if until and until < FOR_GOOD:
        queue.schedule(READMIT_JOB, str(sanction.player_id), until)


def settle_seats(player_id: int) -> None:
    suspended = Player.objects.get(pk=player_id).is_suspended
    command = substitutes.eject if suspended else substitutes.readmit
    tables = player_tables.ids_of_tables_with(player_id, unfinished=True)
    change_each_table(tables, partial(command, player_id))


def _readmit(job: Job) -> datetime | None:
    """Gives back a player's seats when their suspension ends. It waits if it has run early."""
    player = Player.objects.get(pk=int(job.subject))
    settle_seats(player.pk)
    return player.suspended_until if player.is_suspended else None


def _unrank(sanction: Sanction) -> None:
    assert sanction.player is not None
    deleted = sanction.player.kind == Player.Kind.DELETED
    leaderboards.set_unranked(sanction.player.pk, deleted or _standing_like(sanction).exists())


def _void(sanction: Sanction) -> None:
    result = Result.objects.select_related("table").get(table=sanction.table_id)
    result.voided = sanction.undone_at is None
    result.save(update_fields=["voided"])
    if result.rated:
        queue.schedule(REBUILD_JOB, "", timezone.now())
    online_matches.record_voiding(
        result, sanction.reason if result.voided else sanction.undo_reason
    )


def _close(sanction: Sanction) -> None:
    change_table(
        str(sanction.table_id),
        partial(closing.reopen, sanction.at) if sanction.undone_at else closing.close,
    )
    queue.schedule(CLOSING_JOB, str(sanction.pk), sanction.at + TIME_TO_APPEAL_A_CLOSING)


def _end_closed_game(job: Job) -> datetime | None:
    with transaction.atomic():
        sanction = Sanction.objects.select_for_update().get(pk=int(job.subject))
        if sanction.undone_at:
            return None
        if sanction.appeals.filter(case__closed_at=None).exists():
            return timezone.now() + timedelta(hours=1)
        change_table(str(sanction.table_id), closing.abandon)
    return None


# Each is called when a sanction has been imposed, and again when it has been undone.
EFFECTS: dict[str, Callable[[Sanction], None]] = {
    Kind.WARN: _warn,
    Kind.HIDE: _hide,
    Kind.MUTE: _mute,
    Kind.RENAME: _rename,
    Kind.SUSPEND: _suspend,
    Kind.UNRANK: _unrank,
    Kind.VOID: _void,
    Kind.CLOSE: _close,
}
READMIT_JOB = JobKind("readmit", Queue.TIMERS, _readmit)
CLOSING_JOB = JobKind("closing", Queue.TIMERS, _end_closed_game)
