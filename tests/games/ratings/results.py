"""Results written straight into the database, as a finished table would."""

from datetime import UTC, datetime, timedelta

from accounts.models import User
from games.ratings.models import Board, Rating, RatingChange, SideRecord, Standing
from games.tables.models import Result

FIRST_DAY = datetime(2027, 1, 1, tzinfo=UTC)


def new_players(count, prefix="agent"):
    return [User.objects.create_user(f"{prefix}{number}").player for number in range(count)]


def result_of(players, ranks=None, *, sides=None, left=(), day=0, game="black_spy", drawn=False):
    result = Result.objects.create(
        game=game,
        teams=bool(sides),
        drawn=drawn,
        rated=True,
        ended_at=FIRST_DAY + timedelta(days=day),
    )
    for seat, player in enumerate(players):
        result.placings.create(
            player=player,
            seat=seat,
            rank=ranks[seat] if ranks else seat + 1,
            side=sides[seat] if sides else "",
            resigned=seat in left,
        )
    return result


def everything_derived():
    def rows(model, *fields):
        return sorted(model.objects.values_list(*fields), key=str)

    return [
        [rating.rivals for rating in Rating.objects.order_by("player", "game")],
        rows(Rating, "player", "game", "mu", "sigma", "games", "experience", "played_at"),
        rows(RatingChange, "rating__player", "result", "number", "before", "after"),
        rows(SideRecord, "game", "lineup", "games", "first_side_wins"),
        rows(Standing, "board", "player", "score", "games", "provisional", "order"),
        rows(Board, "name", "size"),
    ]
