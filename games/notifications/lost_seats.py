"""Posts the notice that tells someone why they no longer have their seat at a table."""

from django.urls import reverse

from accounts.models import Player
from games import catalog
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.notifications import inbox
from games.tables import storage
from games.tables.commands.unseating import UNSEATED, Reason


def _sentence(reason: Reason, game: Phrase) -> Phrase:
    match reason:
        case Reason.REMOVED:
            return _("The host removed you from the table of %(game)s.", game=game)
        case Reason.IDLE:
            return _(
                "Your table of %(game)s was full and you did not start it, so your seat was freed "
                "and another player hosts.",
                game=game,
            )
        case Reason.MOVED:
            return _("Your seat at %(game)s was moved to another phone.", game=game)
        case Reason.CLOSED:
            return _("Your table of %(game)s was closed before the game began.", game=game)


def _post_notice(job: Job) -> None:
    table, player_id = storage.load(job.scope), int(job.subject)
    is_back = table.seat_of(player_id) is not None and not table.ended
    players = Player.objects.exclude(kind=Player.Kind.DELETED)
    if is_back or not players.filter(pk=player_id).exists():
        return
    told = _sentence(Reason(job.payload["reason"]), catalog.listing_of(table.game).about.title)
    key = f"{UNSEATED}:{table.id}:{job.payload['version']}"
    inbox.notify_quietly(player_id, key, told, reverse("table", args=[table.id]))


LOST_SEAT_JOB = JobKind(UNSEATED, Queue.ALERTS, _post_notice)
