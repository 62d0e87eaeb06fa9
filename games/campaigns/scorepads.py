"""Keeping the score of a game that is played with real cards."""

from collections.abc import Sequence

from django.db import transaction

from accounts.limits import RateLimit
from games import catalog
from games.campaigns import access, ledger
from games.campaigns.models import Match, Member, Scorepad
from games.engine.outcome import Outcome
from games.engine.paper import PaperScoring
from games.engine.refusals import Conflict, Forbidden, Invalid
from games.engine.text import phrase as _
from games.engine.values import Json
from games.tables import limits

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
    limits.enforce(NEW_SCOREPADS, keeper_id)
    return Scorepad.objects.create(keeper_id=keeper_id, game=game, names=names, options=options)


@transaction.atomic
def start_for(match: Match, by: Member, first_dealer: int) -> Scorepad:
    """Asking again, from any phone, returns the same pad."""
    ledger.lock(match)
    ledger.require_reporter(match, by)
    ledger.require_unplayed(match)
    scoring_of(match.game)
    if existing := Scorepad.objects.filter(match=match).first():
        return existing
    first = match.seating.index(first_dealer) if first_dealer in match.seating else 0
    match.seating = match.seating[first:] + match.seating[:first]
    match.save(update_fields=["seating"])
    members = access.members_of(match.campaign).in_bulk(match.seating)
    assert by.player_id is not None
    names = [members[pk].name for pk in match.seating]
    pad = start(by.player_id, match.game, names, match.campaign.games.get(match.game, {}))
    pad.match = match
    pad.save(update_fields=["match"])
    return pad


def outcome_of(pad: Scorepad) -> Outcome | None:
    """The first round that ends the game does so, even if a correction has left later ones."""
    scores = [each["scores"] for each in pad.rounds]
    played = (scores[:count] for count in range(1, len(scores) + 1))
    outcomes = (scoring_of(pad.game).outcome(rounds, pad.options) for rounds in played)
    return next(filter(None, outcomes), None)


def may_write(pad: Scorepad, player_id: int | None) -> bool:
    if pad.match is None:
        return pad.keeper_id == player_id
    member = access.membership(pad.match.campaign, player_id)
    return bool(member and ledger.may_report(pad.match, member) and not pad.match.lines.exists())


def _lock(pad: Scorepad, player_id: int, version: int) -> None:
    if pad.match:
        ledger.lock(pad.match)
    pad.refresh_from_db(from_queryset=Scorepad.objects.select_for_update())
    if not may_write(pad, player_id):
        raise Forbidden("not_keeper", _("You can read this scorepad, but not write on it."))
    if version != pad.version:
        raise Conflict("changed", _("The pad has just been written on. Check it, then save again."))


@transaction.atomic
def write(
    pad: Scorepad,
    player_id: int,
    version: int,
    number: int,
    written: Sequence[int | None],
    feat_by: int | None,
) -> None:
    """Adds the next round, or corrects an earlier one."""
    _lock(pad, player_id, version)
    next_number = len(pad.rounds) + (outcome_of(pad) is None)
    if not 1 <= number <= min(next_number, MOST_ROUNDS):
        raise Conflict("no_such_round", _("That deal is not on the pad, and is not the next."))
    scores = scoring_of(pad.game).scores(written, feat_by)
    pad.rounds[number - 1 : number] = [{"scores": list(scores), "feat_by": feat_by}]
    _save(pad, player_id)


@transaction.atomic
def strike_last(pad: Scorepad, player_id: int, version: int) -> None:
    _lock(pad, player_id, version)
    del pad.rounds[-1:]
    _save(pad, player_id)


def _save(pad: Scorepad, player_id: int) -> None:
    """A finished pad reports its match's result, and a correction reports it afresh."""
    pad.version += 1
    pad.save(update_fields=["rounds", "version"])
    if pad.match is None:
        return
    ledger.withdraw_report(pad.match)
    if outcome := outcome_of(pad):
        seating = pad.match.seating
        places = {member: rank or 0 for member, rank in zip(seating, outcome.ranks, strict=True)}
        scores = dict(zip(seating, outcome.scores or (), strict=False))
        by = access.require_member(pad.match.campaign, player_id)
        ledger.report(pad.match, by, places, scores)
