"""Works every rating out again from the results, and writes what differs.

The slow part runs before any lock is taken, so games go on meanwhile.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import timedelta
from itertools import islice
from typing import Any

from django.db import transaction
from django.db.models import Model

from accounts.models import Player
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.ratings import leaderboards
from games.ratings.calculator import RatingCalculator
from games.ratings.models import Board, Counted, Rating, RatingChange, SideRecord, Standing
from games.tables.models import Result

_BATCH = 500
_RATING = ("mu", "sigma", "games", "experience", "rivals", "played_at")


def rebuild() -> int:
    """Rebuilds all ratings and leaderboards, and returns how many results count."""
    while True:
        voided, calculator = _voided(), RatingCalculator()
        reached = _replay(calculator, 0)
        with transaction.atomic():
            leaderboards.lock()
            if _voided() == voided:
                missed = Result.objects.filter(rated=True, counted=None).order_by("ended_at", "pk")
                Counted.objects.bulk_create(Counted(result=result) for result in missed)
                _replay(calculator, reached)
                _store(calculator)
                return Counted.objects.filter(result__rated=True, result__voided=False).count()


def _voided() -> set[int]:
    return set(Result.objects.filter(rated=True, voided=True).values_list("pk", flat=True))


def _replay(calculator: RatingCalculator, after: int) -> int:
    """Applies the counted results after that id, and returns the id of the last."""
    counted = Counted.objects.filter(result__rated=True, result__voided=False).order_by("pk")
    counted = counted.select_related("result").prefetch_related("result__placings")
    while batch := list(counted.filter(pk__gt=after)[:_BATCH]):
        for each in batch:
            calculator.apply(each.result, list(each.result.placings.all()))
        after = batch[-1].pk
    return after


def _store(calculator: RatingCalculator) -> None:
    ratings = {key: [getattr(r, name) for name in _RATING] for key, r in calculator.ratings.items()}
    _sync_rows(Rating, ("player_id", "game"), _RATING, ratings)
    ids = {(p, game): pk for p, game, pk in Rating.objects.values_list("player", "game", "pk")}
    changes = {
        (ids[p, game], number): rest for (p, game, number), rest in calculator.changes.items()
    }
    _sync_rows(RatingChange, ("rating_id", "number"), ("result_id", "before", "after"), changes)
    sides = {key: (each.games, each.first_side_wins) for key, each in calculator.sides.items()}
    _sync_rows(SideRecord, ("game", "lineup"), ("games", "first_side_wins"), sides)

    lines = {line: (score, games, False) for line, (score, games) in calculator.points.items()}
    for (player_id, game), rating in calculator.ratings.items():
        lines[game, player_id] = rating.skill.shown, rating.games, rating.provisional
    unranked = set(Player.objects.filter(unranked=True).values_list("pk", flat=True))
    standings = {
        (leaderboards.hidden_board(board) if player_id in unranked else board, player_id): (
            *(score, games, provisional),
            leaderboards.order_of(score, provisional),
        )
        for (board, player_id), (score, games, provisional) in lines.items()
    }
    Board.objects.update(size=0)
    for name, size in Counter(board for board, _player in standings).items():
        Board.objects.update_or_create(name=name, defaults={"size": size})
    columns = ("score", "games", "provisional", "order")
    _sync_rows(Standing, ("board_id", "player_id"), columns, standings)


def _sync_rows(
    model: type[Model],
    keys: tuple[str, ...],
    columns: tuple[str, ...],
    wanted: Mapping[Any, Iterable[Any]],
) -> None:
    """Makes the table hold exactly the wanted rows, and leaves alone those that are right."""
    rows, unwritten, spare = model._default_manager, dict(wanted), []
    for pk, *stored in rows.values_list("pk", *keys, *columns).iterator():
        key = tuple(stored[: len(keys)])
        if key not in wanted:
            spare.append(pk)
        elif stored[len(keys) :] == list(wanted[key]):
            del unwritten[key]
    remaining = iter(spare)
    while batch := list(islice(remaining, _BATCH)):
        rows.filter(pk__in=batch).delete()
    rows.bulk_create(
        (model(**dict(zip(keys + columns, (*k, *v), strict=True))) for k, v in unwritten.items()),
        batch_size=_BATCH,
        update_conflicts=True,
        unique_fields=keys,
        update_fields=columns,
    )


def _rebuild(job: Job) -> None:
    rebuild()


REBUILD_JOB = JobKind("rebuild", Queue.MAINTENANCE, _rebuild, lease=timedelta(minutes=10))
