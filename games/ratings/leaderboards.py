"""Leaderboards: writing a player's line, and reading a page without counting the whole board."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from math import ceil

from django.db import transaction
from django.db.models import F, Q, QuerySet

from accounts import names
from accounts.models import Player
from games.ratings.models import Board, Standing

POINTS = "points"
PAGE_SIZE = 50
MOST_FOUND = 20
_BEHIND_ALL_OTHERS = 10**12


@dataclass(frozen=True)
class Line:
    rank: int
    player_id: int
    name: str
    score: int
    games: int
    provisional: bool
    player: Player


def points_boards(when: datetime) -> tuple[str, str, str]:
    when = when.astimezone(UTC)
    return POINTS, f"{POINTS}-{when:%Y}", f"{POINTS}-{when:%Y-%m}"


def lock() -> None:
    """Takes the site's one lock on ratings, so that results are applied in a single order."""
    Board.objects.get_or_create(name=POINTS)
    Board.objects.select_for_update().get(name=POINTS)


def hidden_board(board: str) -> str:
    """Names the board that keeps the lines of players who are excluded from this one."""
    return f"~{board}"


def order_of(score: int, provisional: bool) -> int:
    return _BEHIND_ALL_OTHERS * provisional - score


def _line_of(board: str, player_id: int) -> QuerySet[Standing]:
    return Standing.objects.filter(board__in=(board, hidden_board(board)), player=player_id)


def place(board: str, player_id: int, score: int, games: int, provisional: bool = False) -> None:
    order = order_of(score, provisional)
    line = {"score": score, "games": games, "provisional": provisional, "order": order}
    if not _line_of(board, player_id).update(**line):
        unranked = Player.objects.filter(pk=player_id, unranked=True).exists()
        board = hidden_board(board) if unranked else board
        Board.objects.get_or_create(name=board)
        Board.objects.filter(name=board).update(size=F("size") + 1)
        Standing.objects.create(board_id=board, player_id=player_id, **line)


def add_points(board: str, player_id: int, hundredths: int) -> None:
    score, games = _line_of(board, player_id).values_list("score", "games").first() or (0, 0)
    place(board, player_id, score + hundredths, games + 1)


@transaction.atomic
def set_unranked(player_id: int, unranked: bool) -> None:
    lock()
    Player.objects.filter(pk=player_id).update(unranked=unranked)
    for line in list(Standing.objects.filter(player=player_id)):
        Board.objects.filter(name=line.board_id).update(size=F("size") - 1)
        line.delete()
        board = line.board_id.removeprefix(hidden_board(""))
        place(board, player_id, line.score, line.games, line.provisional)


def size_of(board: str) -> int:
    return Board.objects.filter(name=board).values_list("size", flat=True).first() or 0


def page_count(size: int) -> int:
    return max(1, ceil(size / PAGE_SIZE))


def page_of(board: str, number: int, size: int) -> list[Line]:
    """Reads one page of a board, from whichever end is nearer. Equal scores share a rank."""
    start, end = (number - 1) * PAGE_SIZE, min(number * PAGE_SIZE, size)
    if start >= end:
        return []
    on_board = Standing.objects.filter(board=board)
    if start <= size - end:
        window = on_board.order_by("order", "player_id")[start:end]
    else:
        window = on_board.order_by("-order", "-player_id")[size - end : size - start]
    rows = _with_names(on_board.filter(player__in=list(window.values_list("player_id", flat=True))))
    if not rows:
        return []
    tied_before = on_board.filter(order=rows[0].order, player__lt=rows[0].player_id).count()
    ranks = {rows[0].order: start + 1 - tied_before}
    return [_line(ranks.setdefault(row.order, at), row) for at, row in enumerate(rows, start + 1)]


def page_holding(board: str, player_id: int) -> int | None:
    on_board = Standing.objects.filter(board=board)
    own = on_board.filter(player=player_id).first()
    if own is None:
        return None
    ahead = on_board.filter(Q(order__lt=own.order) | Q(order=own.order, player__lt=player_id))
    return ahead.count() // PAGE_SIZE + 1


def search(board: str, name: str) -> list[Line]:
    on_board = Standing.objects.filter(board=board)
    key = names.key_of(name.replace("\0", ""))
    alike = on_board.filter(player__account__name_key__contains=key)
    rows = _with_names(alike, MOST_FOUND)
    exact = _with_names(alike.filter(player__account__name_key=key))
    # The very name is found however many others contain it.
    rows += (row for row in exact if row not in rows)
    return [_line(on_board.filter(order__lt=row.order).count() + 1, row) for row in rows]


def _with_names(standings: QuerySet[Standing], most: int = PAGE_SIZE) -> list[Standing]:
    return list(standings.select_related("player").order_by("order", "player_id")[:most])


def _line(rank: int, row: Standing) -> Line:
    player = row.player
    return Line(rank, player.pk, player.name, row.score, row.games, row.provisional, player)


def as_json(lines: Sequence[Line]) -> list[dict[str, object]]:
    return [
        {
            "rank": line.rank,
            "name": line.name,
            "rating": line.score,
            "games": line.games,
            "provisional": line.provisional,
        }
        for line in lines
    ]
