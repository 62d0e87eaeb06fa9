"""Results from paper, and amendments. Each adds a line, and none changes one."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256

from django.db import transaction

from games import catalog
from games.campaigns import access
from games.campaigns.models import Campaign, Match, Member, Scorepad
from games.engine.outcome import ranks_by_lowest
from games.engine.refusals import Conflict, Forbidden, Invalid, NotFound
from games.engine.text import phrase as _
from games.engine.values import Json
from games.tables.models import Result

DREW = 0
_MOST_LINES = 50


def seat_counts(campaign: Campaign, game: str, *, on_paper: bool) -> range:
    """On paper, someone who only moderates is not listed."""
    rules = catalog.listing_of(game).rules
    return rules.seat_counts_under({} if on_paper else campaign.games[game])


@transaction.atomic
def open_paper_match(campaign: Campaign, by: Member, game: str, players: Sequence[Member]) -> Match:
    access.lock(campaign)
    access.require_in_season(campaign, game)
    counts = seat_counts(campaign, game, on_paper=True)
    if len(players) not in counts:
        detail = _("This game has %(least)s to %(most)s players.", least=counts[0], most=counts[-1])
        raise Invalid("bad_seats", detail)
    if by not in players:
        access.require_organiser(by)
    return campaign.matches.create(game=game, seating=[player.pk for player in players])


def _placings(match: Match, places: Mapping[int, int], scores: Mapping[int, int | None]) -> Json:
    """Places may be written 1, 2, 2, 3 or 1, 2, 2, 4. A team game's are 1, 2 or `DREW`."""
    teams = catalog.listing_of(match.game).about.teams
    written = [places[member] for member in match.seating]
    if teams and (1 in written) == (DREW in written):
        raise Invalid("bad_result", _("Either some of them won, or they drew."))
    ranks = [max(place, 1) for place in written] if teams else list(ranks_by_lowest(written))
    placings = [
        {"member": member, "rank": rank, "score": scores.get(member)}
        for member, rank in zip(match.seating, ranks, strict=True)
    ]
    return {"placings": placings, "teams": teams, "drawn": teams and DREW in written}


def lock(match: Match) -> None:
    access.lock(match.campaign)
    try:
        match.refresh_from_db(fields=["report", "reporter", "seating"])
    except Match.DoesNotExist as error:
        raise NotFound("called_off", _("That match has been called off.")) from error


def require_unplayed(match: Match) -> None:
    if match.lines.exists():
        raise Conflict("recorded", _("This match has a result. An organiser can correct it."))


def may_report(match: Match, member: Member) -> bool:
    return match.table_id is None and (member.pk in match.seating or member.organiser)


def require_reporter(match: Match, member: Member) -> None:
    if not may_report(match, member):
        raise Forbidden("not_in_match", _("That is for this match's players, or an organiser."))


@transaction.atomic
def report(
    match: Match, by: Member, places: Mapping[int, int], scores: Mapping[int, int | None]
) -> None:
    lock(match)
    access.require_open(match.campaign)
    require_reporter(match, by)
    require_unplayed(match)
    match.report, match.reporter = _placings(match, places, scores), by
    match.save(update_fields=["report", "reporter"])


def fingerprint(match: Match) -> str:
    """Ties a confirmation to the very result that its witness was shown."""
    return sha256(json.dumps(match.report, sort_keys=True).encode()).hexdigest()[:16]


def may_confirm(match: Match, member: Member) -> bool:
    """Another player of the match or, if no other can log in, an organiser."""
    present = access.active_members(match.campaign).filter(player__isnull=False)
    others = list(present.filter(pk__in=match.seating).exclude(pk=match.reporter_id or 0))
    return match.report is not None and (member in others if others else member.organiser)


@transaction.atomic
def confirm(match: Match, by: Member, shown: str) -> None:
    lock(match)
    access.require_open(match.campaign)
    require_unplayed(match)
    if match.report is None or shown != fingerprint(match):
        raise Conflict("changed", _("The result has changed since you saw it. Look again."))
    if not may_confirm(match, by):
        raise Forbidden("not_witness", _("Another player of this match must confirm it."))
    match.lines.create(number=1, author=match.reporter, witness=by, **match.report)
    withdraw_report(match)


@transaction.atomic
def dispute(match: Match, by: Member) -> None:
    lock(match)
    require_reporter(match, by)
    require_unplayed(match)
    withdraw_report(match)


def withdraw_report(match: Match) -> None:
    """The reporter stays, as a sign that the match was played."""
    Match.objects.filter(pk=match.pk).update(report=None)


@transaction.atomic
def call_off(match: Match, by: Member) -> None:
    """It leaves no line, so a loser must not be able to do it once play has begun."""
    lock(match)
    require_reporter(match, by)
    require_unplayed(match)
    pad = Scorepad.objects.filter(match=match).first()
    if match.reporter_id or (pad and pad.version):
        access.require_organiser(by)
        access.log(by, "call off match")
    match.delete()


@transaction.atomic
def amend(
    match: Match,
    by: Member,
    reason: str,
    places: Mapping[int, int] | None,
    scores: Mapping[int, int | None],
) -> None:
    """With no places, it voids the result. It works after the close too."""
    lock(match)
    access.require_organiser(by)
    if not reason.strip():
        raise Invalid("no_reason", _("Give a reason, for the members to read."))
    if match.table_id and Result.objects.filter(table=match.table_id, voided=True).exists():
        raise Conflict("voided", _("A moderator has voided this game."))
    number = match.lines.count() + 1
    if not 1 < number <= _MOST_LINES:
        detail = _("A match needs a result to amend, and has at most 50 lines in the ledger.")
        raise Conflict("not_amendable", detail)
    void = {"placings": [], "teams": False, "drawn": False}
    amended = _placings(match, places, scores) if places else void
    match.lines.create(number=number, author=by, reason=reason.strip(), **amended)
    access.log(by, "correct result" if places else "void result", reason=reason.strip())
