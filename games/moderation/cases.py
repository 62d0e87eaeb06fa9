"""The queue: filing reports, and claiming and closing the cases that group them."""

from datetime import datetime, timedelta

from django.db import models, transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts import audit
from accounts.models import Player, User
from accounts.rate_limits import RateLimit
from games.common import throttling
from games.engine.refusals import Conflict, Invalid
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.jobs import queue
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.moderation.evidence import OPEN_CHANNELS
from games.moderation.models import Case, Report, Sanction
from games.moderation.targets import Target
from games.notifications import inbox
from games.tables.models import Seat

REPORTS = RateLimit("reports", 3600, per_player=20, per_address=200)
_RECHECK_AFTER = timedelta(minutes=1)


@transaction.atomic
def file_report(reporter_id: int, subject: str, about: Target, category: str, note: str) -> None:
    """Files a report. Reporting the same thing again, while it waits, only adds to the note."""
    if subject == Report.Subject.MESSAGE and about.message is None:
        raise Invalid("no_message", _("Give the table and the message."))
    if subject == Report.Subject.GAME and about.table is None:
        raise Invalid("no_table", _("Give the table."))
    player = None if subject == Report.Subject.GAME else about.other_person(reporter_id)
    throttling.enforce(REPORTS, reporter_id)
    report, new = Report.objects.filter(case__closed_at=None).get_or_create(
        reporter_id=reporter_id,
        subject=subject,
        player=player,
        table_id=about.table.id if about.table else None,
        message=about.message,
        defaults={"category": category, "note": note, "name": about.name if player else ""},
    )
    if not new:
        report.note = f"{report.note}\n{note}".strip()[:5000]
        report.save(update_fields=["note"])
    elif _is_sealed(report):
        queue.schedule(SEALED_JOB, str(report.pk), timezone.now() + _RECHECK_AFTER)
    else:
        _add_to_case(report)


def _is_sealed(report: Report) -> bool:
    """Whether a report must be kept from moderators until its game ends.

    That one player heard another in a private channel can itself give away their roles.
    """
    message = report.message
    return bool(message and message.channel not in OPEN_CHANNELS and not message.table.ended_at)


def _add_to_case(report: Report) -> None:
    """Adds a report to the open case on its player or game, opening one if there is none."""
    about = {"player": report.player} if report.player else {"table": report.table}
    kind = Case.Kind.PLAYER if report.player else Case.Kind.GAME
    case, new = Case.objects.select_for_update().get_or_create(kind=kind, closed_at=None, **about)
    Report.objects.filter(pk=report.pk).update(case=case)
    Case.objects.filter(pk=case.pk).update(parked=False)
    if new:
        alert_moderators(case)


def _unseal(job: Job) -> datetime | None:
    """Passes a sealed report to the moderators, or returns when to check again."""
    with transaction.atomic():
        report = Report.objects.filter(pk=int(job.subject), case=None).first()
        if report and _is_sealed(report):
            return timezone.now() + _RECHECK_AFTER
        if report:
            _add_to_case(report)
    return None


SEALED_JOB = JobKind("sealed-report", Queue.ALERTS, _unseal)


def filed_by(reporter: Player) -> QuerySet[Report]:
    """A player's own reports, each annotated with the `shown_name` of its subject.

    A name that a moderator has changed is kept for the desk alone, so the new one is shown.
    """
    renamed = Sanction.objects.filter(
        kind=Sanction.Kind.RENAME, player=OuterRef("player"), undone_at=None
    )
    name = models.Case(models.When(Exists(renamed), then="player__name"), default="name")
    return reporter.reports.annotate(shown_name=name)


def staff() -> QuerySet[User]:
    return User.objects.filter(Q(is_staff=True) | Q(is_superuser=True), is_active=True)


def alert_moderators(case: Case) -> None:
    """Tells each moderator who may see the case, unless they have such a notice unread."""
    desk = reverse("desk")
    for account in staff().select_related("player"):
        told = account.player.notices.filter(link=desk, read=False).exists()
        if not told and visible_to(account).filter(pk=case.pk).exists():
            inbox.notify(account.player.pk, _("Something new is waiting at the desk."), desk)


def visible_to(moderator: User) -> QuerySet[Case]:
    """The cases that a moderator may see: none about them or their games. An admin sees all.

    So a moderator does not judge themselves, nor learn who reported them.
    """
    if moderator.is_superuser:
        return Case.objects.all()
    own_tables = Seat.objects.filter(owner=moderator.player).values("table")
    return Case.objects.exclude(player=moderator.player).exclude(table__in=own_tables)


def queue_of(moderator: User) -> QuerySet[Case]:
    """A moderator's open cases. `waiting` marks those that are parked until their games end."""
    running = Report.objects.filter(case=OuterRef("pk"), table__isnull=False, table__ended_at=None)
    cases = visible_to(moderator).filter(closed_at=None)
    return cases.annotate(waiting=Q(parked=True) & Exists(running))


def for_listing(cases: QuerySet[Case]) -> QuerySet[Case]:
    """Prepares cases for a list, with the most reported first, and then the oldest."""
    counted = cases.annotate(reporters=Count("reports__reporter", distinct=True))
    related = counted.select_related("player", "table", "claimed_by").prefetch_related("reports")
    return related.order_by("-reporters", "opened_at")


@transaction.atomic
def claim(case: Case, moderator: Player) -> None:
    """Reserves an open case for this moderator, or refuses if another holds it.

    Every action on a case begins here, so the case stays locked until its transaction ends.
    """
    case.refresh_from_db(from_queryset=Case.objects.select_for_update())
    if case.closed_at:
        raise Conflict("case_closed", _("This case has been closed."))
    if case.holder and case.holder != moderator:
        raise Conflict("claimed", _("%(name)s is working on this case.", name=case.holder.name))
    case.claimed_by, case.claimed_at = moderator, timezone.now()
    case.save()


@transaction.atomic
def release(case: Case, moderator: Player, *, park: bool = False) -> None:
    """Gives up a claim. With `park`, the case also leaves the queue until its games end."""
    claim(case, moderator)
    case.claimed_by, case.claimed_at, case.parked = None, None, park
    case.save()


@transaction.atomic
def close(case: Case, moderator: Player, reports_seen: int) -> None:
    """Closes a case, unless a report has come in that the moderator's page did not show."""
    claim(case, moderator)
    if case.reports.count() != reports_seen:
        raise Conflict("new_reports", _("Another report has come in. Read it before you close."))
    audit.record(moderator.pk, "close case", case.player_id, about=str(case))
    if case.acted_on:
        finish(case, _("A moderator has acted on your report. Thank you."))
    else:
        finish(case, _("A moderator has looked into your report, and saw no need to act."))


def finish(case: Case, outcome: Phrase) -> None:
    """Marks a case as closed, and tells its reporters the outcome."""
    case.closed_at = timezone.now()
    case.save(update_fields=["closed_at"])
    for reporter_id in sorted(set(case.reports.values_list("reporter", flat=True))):
        inbox.notify(reporter_id, outcome, reverse("standing"))
