"""The job that tells an invited member by email. The lobby tells them too."""

from datetime import timedelta

from allauth.account.models import EmailAddress
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.utils.translation import gettext

from games import catalog
from games.tables.commands.seating import INVITATION
from games.tables.models import Job
from games.tables.work.jobs import JobKind


def _send(job: Job) -> None:
    # An unconfirmed address may be a stranger's, and the link admits whoever holds it.
    address = EmailAddress.objects.filter(
        user=int(job.subject), primary=True, verified=True
    ).first()
    if address is None or job.table is None:
        return
    context = job.payload | {"game": catalog.listing_of(job.table.game).about.title.render(gettext)}
    subject = gettext("%(host)s invites you to play %(game)s") % context
    send_mail(subject, render_to_string("tables/invitation.txt", context), None, [address.email])


INVITATION_JOB = JobKind(INVITATION, _send, lease=timedelta(seconds=30), most_attempts=8)
