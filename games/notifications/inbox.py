"""A player's notices. Each is mailed too, if they have a confirmed address."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from games.engine.text import Phrase
from games.notifications import mail
from games.notifications.models import Notice
from games.tables.models import Job
from games.tables.work import jobs


@transaction.atomic
def tell(player_id: int, phrase: Phrase, link: str = "") -> None:
    Player.objects.filter(pk=player_id).update(unread=F("unread") + 1)
    notice = Notice.objects.create(player_id=player_id, phrase=phrase.as_json(), link=link)
    if mail.address_of(player_id):
        jobs.schedule(MAIL_JOB, str(notice.pk), timezone.now())


@transaction.atomic
def mark_read(player_id: int, notices: QuerySet[Notice]) -> None:
    if read := notices.filter(player=player_id, read=False).update(read=True):
        Player.objects.filter(pk=player_id).update(unread=F("unread") - read)


def _mail(job: Job) -> None:
    if notice := Notice.objects.filter(pk=int(job.subject)).first():
        mail.send(notice.player_id, gettext("You have a notice"), notice.text, notice.link)


MAIL_JOB = jobs.JobKind("notice", _mail, lease=timedelta(seconds=30), most_attempts=8)
