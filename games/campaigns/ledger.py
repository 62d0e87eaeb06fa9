"""Opens, reports and confirms paper matches, and corrects or voids any match.

A campaign's ledger is its list of results. Lines are added to it, and none is ever changed.
"""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256

from django.db import transaction
from django.utils import timezone

from accounts import audit
from games import catalog
from games.campaigns import paper_history, permissions, results
from games.campaigns.models import Campaign, CampaignMatch, Member, Scorepad
from games.campaigns.results import MatchResult, MemberPlacing
from games.engine.outcome import ranks_by_lowest
from games.engine.refusals import Conflict, Forbidden, Invalid, NotFound
from games.engine.text import phrase as _
from games.tables.models import Result

DREW = 0
_MOST_LINES = 50


def seat_counts(campaign: Campaign, game: str, *, on_paper: bool) -> range:
    """How many may play a match. On paper, someone who only moderates is not counted."""
    rules = catalog.listing_of(game).rules
    return rules.seat_counts_under({} if on_paper else campaign.games[game])


@transaction.atomic
def open_paper_match(
    campaign: Campaign, by: Member, game: str, players: Sequence[Member]
) -> CampaignMatch:
    permissions.lock(campaign)
    permissions.require_in_season(campaign, game)
    counts = seat_counts(campaign, game, on_paper=True)
    if len(players) not in counts:
        detail = _("This game has %(least)s to %(most)s players.", least=counts[0], most=counts[-1])
        raise Invalid("bad_seats", detail)
    if by not in players:
        permissions.require_organiser(by)
    match = campaign.matches.create(game=game)
    results.set_seats(match, dict(enumerate(player.pk for player in players)))
    return match


def result_from(
    match: CampaignMatch, places: Mapping[int, int], scores: Mapping[int, int | None]
) -> MatchResult:
    """Checks the places that were entered for each member, and turns them into ranks.

    Places may be written 1, 2, 2, 3 or 1, 2, 2, 4. A team game's are 1, 2 or `DREW`.
    """
    seating = match.seating
    teams = catalog.listing_of(match.game).about.teams
    written = [places[member] for member in seating]
    if teams and (1 in written) == (DREW in written):
        raise Invalid("bad_result", _("Either some of them won, or they drew."))
    ranks = [max(place, 1) for place in written] if teams else list(ranks_by_lowest(written))
    placed = [
        MemberPlacing(member, rank, scores.get(member))
        for member, rank in zip(seating, ranks, strict=True)
    ]
    return MatchResult(placed, teams, drawn=teams and DREW in written)


def lock(match: CampaignMatch) -> None:
    """Locks the match's campaign, and reads its report again."""
    permissions.lock(match.campaign)
    try:
        match.refresh_from_db(fields=["report", "reporter"])
    except CampaignMatch.DoesNotExist as error:
        raise NotFound("called_off", _("That match has been called off.")) from error


def require_unplayed(match: CampaignMatch) -> None:
    if match.lines.exists():
        raise Conflict("recorded", _("This match has a result. An organiser can correct it."))


def may_report(match: CampaignMatch, member: Member) -> bool:
    return match.table_id is None and (member.pk in match.seating or member.organiser)


def require_reporter(match: CampaignMatch, member: Member) -> None:
    if not may_report(match, member):
        raise Forbidden("not_in_match", _("That is for this match's players, or an organiser."))


@transaction.atomic
def report(
    match: CampaignMatch,
    by: Member,
    places: Mapping[int, int],
    scores: Mapping[int, int | None],
    shown: str | None = None,
) -> None:
    """Enters a result for another player to confirm.

    It replaces an earlier report only if `shown` is that report's `fingerprint` or, with no
    `shown`, if that report is the sender's own.
    """
    lock(match)
    permissions.require_open(match.campaign)
    require_reporter(match, by)
    require_unplayed(match)
    result = result_from(match, places, scores)
    if results.of_report(match) == result:
        return
    seen = match.reporter == by if shown is None else shown == fingerprint(match)
    if match.report_id and match.reporter and not seen:
        detail = _(
            "%(name)s has just reported a different result. If it is wrong, send yours again.",
            name=match.reporter.name,
        )
        raise Conflict("changed", detail)
    withdraw_report(match)
    match.report, match.reporter = results.save(match, result, timezone.now()), by
    match.save(update_fields=["report", "reporter"])


def fingerprint(match: CampaignMatch) -> str:
    """A hash of the match's report, which ties a confirmation to the result that was shown."""
    return fingerprint_of(results.of_report(match))


def fingerprint_of(report: MatchResult | None) -> str:
    said = report and {
        "placings": [placing._asdict() for placing in report.placings],
        "teams": report.teams,
        "drawn": report.drawn,
    }
    return sha256(json.dumps(said, sort_keys=True).encode()).hexdigest()[:16]


def _changed() -> Conflict:
    return Conflict("changed", _("The result has changed since you saw it. Look again."))


def may_confirm(match: CampaignMatch, member: Member) -> bool:
    """Whether they are another player of the match or, if no other can log in, an organiser."""
    present = permissions.active_members(match.campaign).filter(player__isnull=False)
    others = list(present.filter(pk__in=match.seating).exclude(pk=match.reporter_id or 0))
    return match.report_id is not None and (member in others if others else member.organiser)


@transaction.atomic
def confirm(match: CampaignMatch, by: Member, shown: str) -> None:
    """Enters the report whose `fingerprint` was shown in the ledger, and in past games."""
    lock(match)
    permissions.require_open(match.campaign)
    require_unplayed(match)
    if match.report is None or shown != fingerprint(match):
        raise _changed()
    if not may_confirm(match, by):
        raise Forbidden("not_witness", _("Another player of this match must confirm it."))
    result = match.report
    line = match.lines.create(number=1, result=result, author=match.reporter, witness=by)
    result.ended_at = line.written_at
    result.save(update_fields=["ended_at"])
    match.report = None
    match.save(update_fields=["report"])
    paper_history.show(match, result)


@transaction.atomic
def dispute(match: CampaignMatch, by: Member, shown: str | None = None) -> None:
    """Withdraws the report whose `fingerprint` was shown, and not one entered since."""
    lock(match)
    require_reporter(match, by)
    require_unplayed(match)
    if match.report_id and shown not in (None, fingerprint(match)):
        raise _changed()
    withdraw_report(match)


def withdraw_report(match: CampaignMatch) -> None:
    """Deletes the match's report. The reporter stays, as a sign that the match was played."""
    if match.report:
        match.report.delete()
        match.report = None


def progress(match: CampaignMatch) -> str:
    """Identifies all that calling a match off would delete: its report and its pad."""
    written = Scorepad.objects.filter(match=match).values_list("version", flat=True).first()
    return f"{fingerprint(match)}-{written or 0}"


@transaction.atomic
def call_off(match: CampaignMatch, by: Member, shown: str | None = None) -> None:
    """Deletes an unplayed match, unless its `progress` has changed since it was shown.

    It leaves no line, so a loser must not be able to do it once play has begun.
    """
    lock(match)
    require_reporter(match, by)
    require_unplayed(match)
    pad = Scorepad.objects.filter(match=match).first()
    if match.reporter_id or (pad and pad.version):
        permissions.require_organiser(by)
        if shown not in (None, progress(match)):
            detail = _("Scores have been entered for this match since you saw it. Look again.")
            raise Conflict("changed", detail)
        permissions.log(by, "call off match", match=match.pk)
    withdraw_report(match)
    match.delete()


@transaction.atomic
def amend(
    match: CampaignMatch,
    by: Member,
    reason: str,
    places: Mapping[int, int] | None,
    scores: Mapping[int, int | None],
    shown: str | None = None,
) -> None:
    """Corrects a result or, with no places, voids it. It works after the close too.

    `shown` is the number of the last line that the organiser saw. Asking again adds nothing.
    """
    lock(match)
    permissions.require_organiser(by)
    if not reason.strip():
        raise Invalid("no_reason", _("Give a reason, for the members to read."))
    if match.table_id and Result.objects.filter(table=match.table_id, voided=True).exists():
        raise Conflict("voided", _("A moderator has voided this game."))
    number = match.lines.count() + 1
    if not 1 < number <= _MOST_LINES:
        detail = _("A match needs a result to amend, and has at most 50 lines in the ledger.")
        raise Conflict("not_amendable", detail)
    amended = result_from(match, places, scores) if places else None
    last = match.lines.get(number=number - 1)
    standing = results.of_lines(match.lines.all()).get(last.pk)
    if standing == amended and (last.author, last.reason) == (by, reason.strip()):
        return
    if shown not in (None, str(last.number)):
        detail = _(
            "This result has just been changed by someone else. Read the newest line, and send"
            " yours again if it is still needed."
        )
        raise Conflict("changed", detail)
    played_at = Result.objects.get(ledger_lines__match=match, ledger_lines__number=1).ended_at
    result = results.save(match, amended, played_at) if amended else None
    match.lines.create(number=number, result=result, author=by, reason=reason.strip())
    if result is None:
        paper_history.mark_void(match)
    elif match.table_id is None:
        paper_history.show(match, result)
    changes = audit.changes(_for_the_log(standing), _for_the_log(amended))
    action = "correct result" if places else "void result"
    permissions.log(by, action, reason=reason.strip(), match=match.pk, **changes)


def _for_the_log(result: MatchResult | None) -> dict[str, object]:
    """A result's values in the order of the seats, since the audit log may hold no names."""

    def column(name: str) -> str:
        values = [getattr(each, name) for each in result.placings] if result else []
        listed = ", ".join("–" if value is None else str(value) for value in values)
        return listed if any(value is not None for value in values) else ""

    return {
        "ranks": column("rank"),
        "scores": column("score"),
        "drawn": bool(result and result.drawn),
    }
