"""The job that tells an invited member. The lobby tells them too."""

from accounts.models import Player
from games import catalog
from games.engine.text import PlayerName
from games.engine.text import phrase as _
from games.notifications import alerts
from games.notifications.models import Alert
from games.tables.commands.seating import INVITATION
from games.tables.models import Job
from games.tables.work.jobs import JobKind


def _tell(job: Job) -> None:
    invited = Player.objects.filter(account=int(job.subject)).first()
    if invited and job.table:
        title = catalog.listing_of(job.table.game).about.title
        host = PlayerName(job.table.host_id, job.table.pk, job.table.host.name)
        told = _("%(host)s invites you to play %(game)s", host=host, game=title)
        key = f"invitation:{job.table_id}"
        alerts.send(invited.pk, Alert.Kind.INVITATION, key, told, job.payload["link"])


INVITATION_JOB = JobKind(INVITATION, _tell)
