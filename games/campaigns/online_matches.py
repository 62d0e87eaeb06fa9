"""Enters the results of a campaign's tables in its ledger."""

from django.db import transaction

from games.campaigns import permissions
from games.campaigns.models import Campaign, LedgerLine, Match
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
    placings = [
        {"member": members[each.player_id], "rank": each.rank, "score": each.score}
        for each in result.placings.filter(rank__isnull=False).order_by("seat")
        # A guest who has since logged in to an account that was in the evening too.
        if each.player_id in members
    ]
    fields = {"campaign": campaign, "game": result.game, "seating": []}
    match, _new = Match.objects.get_or_create(table=result.table, defaults=fields)
    if len(placings) > 1 and not match.lines.exists():
        match.seating = [placing["member"] for placing in placings]
        match.save(update_fields=["seating"])
        match.lines.create(
            number=1,
            placings=placings,
            teams=result.teams,
            drawn=result.drawn,
            written_at=result.ended_at,
        )


@transaction.atomic
def record_voiding(result: Result, reason: str) -> None:
    """A moderator's voiding, or its undoing, is a line with no author."""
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
        placings=[] if result.voided else earlier.placings,
        teams=earlier.teams,
        drawn=earlier.drawn,
    )


def _enter_table(job: Job) -> None:
    enter(Result.objects.select_related("table").get(table=job.scope))


LEDGER_JOB = JobKind("ledger", Queue.RESULTS, _enter_table)
