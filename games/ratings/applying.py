"""Applies each rated result once, and can do it all again from nothing."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import connection, transaction

from games.ratings import boards, skill
from games.ratings.models import Board, Counted, Rating, RatingChange, SideRecord, Standing
from games.ratings.points import match_points
from games.tables.models import Job, Placing, Result
from games.tables.work.jobs import JobKind

_MEETINGS_HALVE_IN = timedelta(days=30)
_MOST_RIVALS = 60
# Until a line-up has a history, each side is taken to have won this many games.
_ASSUMED_WINS = 3


def _lock() -> None:
    """One result at a time on the whole site, which is what gives them one order."""
    Board.objects.get_or_create(name=boards.POINTS)
    Board.objects.select_for_update().get(name=boards.POINTS)


@transaction.atomic
def count(result: Result) -> None:
    if connection.vendor == "postgresql":
        # A rebuild holds the lock for long, and this thread is needed for moves. The job retries.
        connection.cursor().execute("SET LOCAL lock_timeout = '2s'")
    _lock()
    _counted, first_time = Counted.objects.get_or_create(result=result)
    if first_time:
        _apply(result)


@transaction.atomic
def rebuild() -> int:
    """Returns how many results count."""
    _lock()
    for model in (RatingChange, Rating, SideRecord, Standing):
        model.objects.all().delete()
    Board.objects.update(size=0)
    missed = Result.objects.filter(rated=True, counted=None).order_by("ended_at", "pk")
    Counted.objects.bulk_create(Counted(result=result) for result in missed)
    counted = Counted.objects.filter(result__rated=True).select_related("result").order_by("pk")
    for each in counted.iterator():
        _apply(each.result)
    return counted.count()


def _apply(result: Result) -> None:
    placings = list(result.placings.filter(rank__isnull=False).order_by("seat"))
    ratings = [
        Rating.objects.get_or_create(player_id=placing.player_id, game=result.game)[0]
        for placing in placings
    ]
    ranks = [placing.rank or 0 for placing in placings]
    entrants = [
        skill.Entrant(rating.skill, rank, placing.side, placing.resigned)
        for rating, rank, placing in zip(ratings, ranks, placings, strict=True)
    ]
    if len({entrant.side for entrant in entrants}) == 2:
        skills = _after_sides(result, entrants)
    else:
        skills = skill.after_placings(entrants)
    points = match_points(ranks, teams=result.teams, drawn=result.drawn)
    for rating, earned, worth in zip(ratings, skills, points, strict=True):
        weight = _meet(rating, placings, result.ended_at)
        _move(rating, rating.skill.towards(earned, weight), weight, result)
        for board in boards.points_boards(result.ended_at):
            boards.add_points(board, rating.player_id, round(100 * weight * worth))


def _after_sides(result: Result, entrants: Sequence[skill.Entrant]) -> list[skill.Skill]:
    sizes = Counter(entrant.side for entrant in entrants)
    first, second = sorted(sizes)
    lineup = f"{sizes[first]} {first}, {sizes[second]} {second}"
    record, _new = SideRecord.objects.get_or_create(game=result.game, lineup=lineup)
    chance = (record.first_side_wins + _ASSUMED_WINS) / (record.games + 2 * _ASSUMED_WINS)
    winner = None if result.drawn else _winner(entrants, first, second)
    record.games += 1
    record.first_side_wins += 0.5 if winner is None else winner == first
    record.save()
    return skill.after_sides(entrants, winner, {first: chance, second: 1 - chance})


def _winner(entrants: Sequence[skill.Entrant], first: str, second: str) -> str | None:
    """Leavers rank 2 whichever side won, so only those who stayed can tell."""
    stayer = next((entrant for entrant in entrants if not entrant.left), None)
    if stayer is None:
        return None
    return first if (stayer.side == first) == (stayer.rank == 1) else second


def _meet(rating: Rating, placings: Sequence[Placing], when: datetime) -> float:
    """Notes the meetings, and returns how much this game counts for the player."""
    since = max(when - (rating.played_at or when), timedelta(0))
    fading = 0.5 ** (since / _MEETINGS_HALVE_IN)
    rivals = {player: met * fading for player, met in rating.rivals.items()}
    others = [str(each.player_id) for each in placings if each.player_id != rating.player_id]
    weight = skill.weight_of([rivals.get(other, 0) for other in others])
    rivals |= {other: rivals.get(other, 0) + 1 for other in others}
    closest = sorted(rivals, key=lambda player: (-rivals[player], player))[:_MOST_RIVALS]
    rating.rivals = {player: round(rivals[player], 3) for player in closest}
    rating.played_at = max(when, rating.played_at or when)
    return weight


def _move(rating: Rating, to: skill.Skill, weight: float, result: Result) -> None:
    before = rating.skill.shown
    rating.mu, rating.sigma = to.mu, to.sigma
    rating.games += 1
    rating.experience += weight
    rating.save()
    rating.changes.create(result=result, number=rating.games, before=before, after=to.shown)
    boards.place(rating.game, rating.player_id, to.shown, rating.games, rating.provisional)


def _count_table(job: Job) -> None:
    count(Result.objects.get(table=job.table_id))


RATING_JOB = JobKind("rating", _count_table)
