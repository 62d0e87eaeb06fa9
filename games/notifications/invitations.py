"""Alerts a member who has been invited to a table. The lobby shows the invitation too."""

from accounts.models import Player
from games import catalog
from games.engine.text import PlayerName
from games.engine.text import phrase as _
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.notifications import alerts
from games.notifications.models import Alert
from games.tables import storage
from games.tables.commands.seating import INVITATION


def _send_alert(job: Job) -> None:
    invited = Player.objects.filter(account=int(job.subject)).first()
    if invited:
        table = storage.load(job.scope)
        title = catalog.listing_of(table.game).about.title
        host = PlayerName(table.host.id, table.id, table.host.name)
        told = _("%(host)s invites you to play %(game)s", host=host, game=title)
        key = f"invitation:{job.scope}"
        alerts.send(invited.pk, Alert.Kind.INVITATION, key, told, job.payload["link"])


INVITATION_JOB = JobKind(INVITATION, Queue.ALERTS, _send_alert)
