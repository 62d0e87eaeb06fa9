"""Keeping the score of a game that is played with real cards."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from accounts.rate_limits import RateLimit
from games import catalog
from games.campaigns import ledger, permissions, results
from games.campaigns.models import CampaignMatch, Member, Scorepad, ScorepadSeat, WrittenRound
from games.common import throttling
from games.engine.outcome import Outcome
from games.engine.paper import PaperScoring
from games.engine.refusals import Conflict, Forbidden, Invalid
from games.engine.text import phrase as _
from games.engine.values import Json
from games.tables.models import ScoreLine

NEW_SCOREPADS = RateLimit("scorepads", 600, per_player=20, per_address=200)
MOST_ROUNDS = 200


def games_on_paper() -> list[str]:
    return [game for game, listing in catalog.LISTINGS.items() if listing.about.paper]


def scoring_of(game: str) -> PaperScoring:
    scoring = catalog.listing_of(game).about.paper
    if scoring is None:
        raise Invalid("no_scorepad", _("This game has no scorepad. Enter its result at the end."))
    return scoring


def start(keeper_id: int, game: str, names: Sequence[str], options: Json) -> Scorepad:
    throttling.enforce(NEW_SCOREPADS, keeper_id)
    with transaction.atomic():
        pad = Scorepad.objects.create(keeper_id=keeper_id, game=game, options=options)
        ScorepadSeat.objects.bulk_create(
            ScorepadSeat(pad=pad, number=number, name=name) for number, name in enumerate(names)
        )
    return pad


@transaction.atomic
def start_for(match: CampaignMatch, by: Member, first_dealer: int) -> Scorepad:
    """Starts a match's scorepad. Asking again, from any phone, returns the same pad."""
    ledger.lock(match)
    ledger.require_reporter(match, by)
    ledger.require_unplayed(match)
    scoring_of(match.game)
    if existing := Scorepad.objects.filter(match=match).first():
        return existing
    _seat_first(match, first_dealer)
    members = permissions.members_of(match.campaign).in_bulk(match.seating)
    assert by.player_id is not None
    names = [members[pk].name for pk in match.seating]
    pad = start(by.player_id, match.game, names, match.campaign.games.get(match.game, {}))
    pad.match = match
    pad.save(update_fields=["match"])
    return pad


def _seat_first(match: CampaignMatch, member_id: int) -> None:
    """Renumbers the seats from this member's, and writes any report again for the new numbers."""
    seating, report = match.seating, results.of_report(match)
    first = seating.index(member_id) if member_id in seating else 0
    results.set_seats(match, dict(enumerate(seating[first:] + seating[:first])))
    if report:
        ledger.withdraw_report(match)
        match.report = results.save(match, report, timezone.now())
        match.save(update_fields=["report"])


def outcome_of(pad: Scorepad) -> Outcome | None:
    """The outcome after the first round that ends the game. A correction may leave later ones."""
    scores = [each.scores for each in pad.written]
    played = (scores[:count] for count in range(1, len(scores) + 1))
    outcomes = (scoring_of(pad.game).outcome(rounds, pad.options) for rounds in played)
    return next(filter(None, outcomes), None)


def may_write(pad: Scorepad, player_id: int | None) -> bool:
    if pad.match is None:
        return pad.keeper_id == player_id
    member = permissions.membership(pad.match.campaign, player_id)
    return bool(member and ledger.may_report(pad.match, member) and not pad.match.lines.exists())


@dataclass(frozen=True)
class Shown:
    """What a writer's page showed: the pad's version, and the round that its form was for."""

    version: int
    number: int
    # That round's `fingerprint`, if it was on the pad.
    fingerprint: str = ""


def fingerprint(pad: Scorepad, number: int) -> str:
    """Identifies what a round says. It is empty for one that is not on the pad."""
    if not 1 <= number <= len(pad.written):
        return ""
    written = pad.written[number - 1]
    return f"{written.scores} {written.feat_by}"


def _lock(pad: Scorepad, player_id: int) -> None:
    if pad.match:
        ledger.lock(pad.match)
    pad.refresh_from_db(from_queryset=Scorepad.objects.select_for_update())
    if not may_write(pad, player_id):
        raise Forbidden("not_keeper", _("You can read this scorepad, but not write on it."))


def _round_of(pad: Scorepad, written: Sequence[int | None], feat_by: int | None) -> WrittenRound:
    return WrittenRound(list(scoring_of(pad.game).scores(written, feat_by)), feat_by)


def _same_round(
    pad: Scorepad, stored: WrittenRound, written: Sequence[int | None], feat_by: int | None
) -> bool:
    with suppress(Invalid):
        return stored == _round_of(pad, written, feat_by)
    return False


@transaction.atomic
def add(
    pad: Scorepad, player_id: int, shown: Shown, written: Sequence[int | None], feat_by: int | None
) -> bool:
    """Adds the next round, and never changes an earlier one.

    Returns False if this very round has just been added, by a second tap or another player.
    """
    _lock(pad, player_id)
    last = len(pad.written)
    stale = shown.version != pad.version and shown.number != last + 1
    if stale and shown.number == last > 0 and _same_round(pad, pad.written[-1], written, feat_by):
        return False
    if outcome_of(pad) or last >= MOST_ROUNDS:
        raise Conflict("no_such_round", _("That deal is not on the pad, and is not the next."))
    if stale:
        detail = _(
            "The pad has just been written on. If your scores are not on it, save again to add"
            " them as deal %(number)s.",
            number=last + 1,
        )
        raise Conflict("changed", detail)
    _save(pad, player_id, last + 1, _round_of(pad, written, feat_by))
    return True


@transaction.atomic
def correct(
    pad: Scorepad, player_id: int, shown: Shown, written: Sequence[int | None], feat_by: int | None
) -> None:
    """Replaces a round, unless someone else has changed it since it was shown."""
    _lock(pad, player_id)
    if not 1 <= shown.number <= len(pad.written):
        detail = _(
            "Deal %(struck)s has just been struck out. Save again to add your scores as deal"
            " %(number)s.",
            struck=shown.number,
            number=len(pad.written) + 1,
        )
        raise Conflict("changed", detail)
    stored = pad.written[shown.number - 1]
    # The form opens with the old scores in it. Left as they are, they give way to a feat.
    if feat_by is not None and list(written) == stored.scores:
        written = [None] * len(written)
    if shown.version != pad.version and _same_round(pad, stored, written, feat_by):
        return
    _require_unchanged(pad, shown)
    _save(pad, player_id, shown.number, _round_of(pad, written, feat_by))


@transaction.atomic
def strike_last(pad: Scorepad, player_id: int, shown: Shown) -> None:
    """Removes the round that was shown, if it is still the last. Asking again changes nothing."""
    _lock(pad, player_id)
    if not 1 <= shown.number <= len(pad.written):
        return
    if shown.number != len(pad.written):
        detail = _("A later deal is on the pad now, and only the last can be struck out.")
        raise Conflict("changed", detail)
    _require_unchanged(pad, shown)
    _save(pad, player_id, shown.number, None)


def _require_unchanged(pad: Scorepad, shown: Shown) -> None:
    if shown.version != pad.version and shown.fingerprint != fingerprint(pad, shown.number):
        detail = _(
            "Someone else has just changed deal %(number)s to %(scores)s. If that is wrong, send"
            " yours again.",
            number=shown.number,
            scores=", ".join(map(str, pad.written[shown.number - 1].scores)),
        )
        raise Conflict("changed", detail)


def _result_of(pad: Scorepad, match: CampaignMatch) -> tuple[dict[int, int], dict[int, int]] | None:
    """The places and scores of a finished pad, by member."""
    outcome = outcome_of(pad)
    if outcome is None:
        return None
    places = {member: rank or 0 for member, rank in zip(match.seating, outcome.ranks, strict=True)}
    return places, dict(zip(match.seating, outcome.scores or (), strict=False))


def _save(pad: Scorepad, player_id: int, number: int, written: WrittenRound | None) -> None:
    """Writes or removes one round. If the pad is then finished, it reports its match's result."""
    match = pad.match
    if match and match.report_id:
        own = _result_of(pad, match)
        if own is None or results.of_report(match) != ledger.result_from(match, *own):
            detail = _(
                "A final result has been entered on the match's page. To go on with the pad,"
                " choose “That is wrong” there first."
            )
            raise Conflict("reported", detail)
    pad.rounds.filter(number=number).delete()
    if written:
        row = pad.rounds.create(
            number=number, feat_by=written.feat_by, detail={}, ended_at=timezone.now()
        )
        ScoreLine.objects.bulk_create(
            ScoreLine(round=row, seat=seat, score=score)
            for seat, score in enumerate(written.scores)
        )
    pad.version += 1
    pad.save(update_fields=["version"])
    del pad.written
    if match is None:
        return
    ledger.withdraw_report(match)
    if result := _result_of(pad, match):
        ledger.report(match, permissions.require_member(match.campaign, player_id), *result)
