"""Applies each rated result once."""

from django.db import connection, transaction

from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.ratings import leaderboards
from games.ratings.calculator import RatingCalculator
from games.ratings.models import Counted, Rating, SideRecord
from games.tables.models import Result


@transaction.atomic
def count(result: Result) -> None:
    if connection.vendor == "postgresql":
        # A rebuild may hold the lock long, and this thread is needed for moves. The job retries.
        connection.cursor().execute("SET LOCAL lock_timeout = '2s'")
    leaderboards.lock()
    _counted, first_time = Counted.objects.get_or_create(result=result)
    if first_time and Result.objects.filter(pk=result.pk, voided=False).exists():
        _apply(result)


def _apply(result: Result) -> None:
    placings = list(result.placings.filter(rank__isnull=False))
    stored = Rating.objects.filter(game=result.game, player__in=[p.player_id for p in placings])
    sides = SideRecord.objects.filter(game=result.game)
    calculator = RatingCalculator(
        {(each.player_id, each.game): each for each in stored},
        {(each.game, each.lineup): each for each in sides},
    )
    played = {key: record.games for key, record in calculator.sides.items()}
    calculator.apply(result, placings)
    for key, record in calculator.sides.items():
        if record.games != played.get(key):
            record.save()
    for (player_id, game, number), (_result, before, after) in calculator.changes.items():
        rating = calculator.ratings[player_id, game]
        rating.save()
        rating.changes.create(result=result, number=number, before=before, after=after)
        leaderboards.place(game, player_id, after, rating.games, rating.provisional)
    for (board, player_id), (hundredths, _games) in calculator.points.items():
        leaderboards.add_points(board, player_id, hundredths)


def _count_table(job: Job) -> None:
    count(Result.objects.get(table=job.scope))


RATING_JOB = JobKind("rating", Queue.RESULTS, _count_table)
