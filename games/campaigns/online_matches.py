"""Enters the results of a campaign's tables in its ledger."""

from django.db import transaction

from games.campaigns import permissions, results
from games.campaigns.models import Campaign, CampaignMatch, LedgerLine
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.tables.models import Result


@transaction.atomic
def enter(result: Result) -> None:
    """Writes a table's result into the ledger, unless it is there already."""
    assert result.table is not None
    campaign = Campaign.objects.get(tables=result.table)
    permissions.lock(campaign)
    if campaign.closed_at and result.ended_at > campaign.closed_at:
        return
    members = dict(campaign.members.values_list("player_id", "pk"))
    ranked = result.placings.filter(rank__isnull=False).values_list("seat", "player")
    # A guest is no member if they have since logged in to an account that was in the evening too.
    seats = {seat: members[player] for seat, player in ranked if player in members}
    fields = {"campaign": campaign, "game": result.game}
    match, _new = CampaignMatch.objects.get_or_create(table=result.table, defaults=fields)
    if len(seats) > 1 and not match.lines.exists():
        results.set_seats(match, seats)
        match.lines.create(number=1, result=result, written_at=result.ended_at)


@transaction.atomic
def record_voiding(result: Result, reason: str) -> None:
    """Adds a line with no author for a moderator's void, or for its undoing."""
    if result.table is None or not result.table.competition_id:
        return
    enter(result)
    lines = list(LedgerLine.objects.filter(match__table=result.table).order_by("number"))
    if not lines:
        return
    # Undoing brings back what stood before, which may be an organiser's correction.
    earlier = lines[-2 if len(lines) > 1 else -1]
    lines[-1].match.lines.create(
        number=len(lines) + 1,
        reason=reason[:300],
        result_id=None if result.voided else earlier.result_id,
    )


def _enter_table(job: Job) -> None:
    enter(Result.objects.select_related("table").get(table=job.scope))


LEDGER_JOB = JobKind("ledger", Queue.RESULTS, _enter_table)
