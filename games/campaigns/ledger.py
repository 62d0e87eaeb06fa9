"""Results from paper, and amendments. Each adds a line, and none changes one."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256

from django.db import transaction

from accounts import audit
from games import catalog
from games.campaigns import permissions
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
    permissions.lock(campaign)
    permissions.require_in_season(campaign, game)
    counts = seat_counts(campaign, game, on_paper=True)
    if len(players) not in counts:
        detail = _("This game has %(least)s to %(most)s players.", least=counts[0], most=counts[-1])
        raise Invalid("bad_seats", detail)
    if by not in players:
        permissions.require_organiser(by)
    return campaign.matches.create(game=game, seating=[player.pk for player in players])


def placings(match: Match, places: Mapping[int, int], scores: Mapping[int, int | None]) -> Json:
    """Places may be written 1, 2, 2, 3 or 1, 2, 2, 4. A team game's are 1, 2 or `DREW`."""
    teams = catalog.listing_of(match.game).about.teams
    written = [places[member] for member in match.seating]
    if teams and (1 in written) == (DREW in written):
        raise Invalid("bad_result", _("Either some of them won, or they drew."))
    ranks = [max(place, 1) for place in written] if teams else list(ranks_by_lowest(written))
    placed = [
        {"member": member, "rank": rank, "score": scores.get(member)}
        for member, rank in zip(match.seating, ranks, strict=True)
    ]
    return {"placings": placed, "teams": teams, "drawn": teams and DREW in written}


def lock(match: Match) -> None:
    permissions.lock(match.campaign)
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
    match: Match,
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
    result = placings(match, places, scores)
    if match.report == result:
        return
    seen = match.reporter == by if shown is None else shown == fingerprint(match)
    if match.report and match.reporter and not seen:
        detail = _(
            "%(name)s has just reported a different result. If it is wrong, send yours again.",
            name=match.reporter.name,
        )
        raise Conflict("changed", detail)
    match.report, match.reporter = result, by
    match.save(update_fields=["report", "reporter"])


def fingerprint(match: Match) -> str:
    """Ties a confirmation to the very result that its witness was shown."""
    return sha256(json.dumps(match.report, sort_keys=True).encode()).hexdigest()[:16]


def _changed() -> Conflict:
    return Conflict("changed", _("The result has changed since you saw it. Look again."))


def may_confirm(match: Match, member: Member) -> bool:
    """Another player of the match or, if no other can log in, an organiser."""
    present = permissions.active_members(match.campaign).filter(player__isnull=False)
    others = list(present.filter(pk__in=match.seating).exclude(pk=match.reporter_id or 0))
    return match.report is not None and (member in others if others else member.organiser)


@transaction.atomic
def confirm(match: Match, by: Member, shown: str) -> None:
    lock(match)
    permissions.require_open(match.campaign)
    require_unplayed(match)
    if match.report is None or shown != fingerprint(match):
        raise _changed()
    if not may_confirm(match, by):
        raise Forbidden("not_witness", _("Another player of this match must confirm it."))
    match.lines.create(number=1, author=match.reporter, witness=by, **match.report)
    withdraw_report(match)


@transaction.atomic
def dispute(match: Match, by: Member, shown: str | None = None) -> None:
    """Withdraws the report whose `fingerprint` was shown, and not one entered since."""
    lock(match)
    require_reporter(match, by)
    require_unplayed(match)
    if match.report and shown not in (None, fingerprint(match)):
        raise _changed()
    withdraw_report(match)


def withdraw_report(match: Match) -> None:
    """The reporter stays, as a sign that the match was played."""
    Match.objects.filter(pk=match.pk).update(report=None)


def progress(match: Match) -> str:
    """Identifies all that calling a match off would delete: its report and its pad."""
    written = Scorepad.objects.filter(match=match).values_list("version", flat=True).first()
    return f"{fingerprint(match)}-{written or 0}"


@transaction.atomic
def call_off(match: Match, by: Member, shown: str | None = None) -> None:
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
    match.delete()


@transaction.atomic
def amend(
    match: Match,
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
    void = {"placings": [], "teams": False, "drawn": False}
    amended = placings(match, places, scores) if places else void
    last = match.lines.get(number=number - 1)
    same = all(getattr(last, name) == value for name, value in amended.items())
    if same and (last.author, last.reason) == (by, reason.strip()):
        return
    if shown not in (None, str(last.number)):
        detail = _(
            "This result has just been changed by someone else. Read the newest line, and send"
            " yours again if it is still needed."
        )
        raise Conflict("changed", detail)
    match.lines.create(number=number, author=by, reason=reason.strip(), **amended)
    changes = audit.changes(_for_the_log(vars(last)), _for_the_log(amended))
    action = "correct result" if places else "void result"
    permissions.log(by, action, reason=reason.strip(), match=match.pk, **changes)


def _for_the_log(result: Json) -> dict[str, object]:
    """A result's values in the order of the seats, since the audit log may hold no names."""

    def column(name: str) -> str:
        values = [each[name] for each in result["placings"]]
        listed = ", ".join("–" if value is None else str(value) for value in values)
        return listed if any(value is not None for value in values) else ""

    return {"ranks": column("rank"), "scores": column("score"), "drawn": result["drawn"]}
