"""A player's past games. Every query starts from their own rows, whatever the site's size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import BigIntegerField, Case, Exists, F, OuterRef, Q, QuerySet, Value, When

from accounts import names
from accounts.models import Player
from games import catalog
from games.tables.models import Placing, Seat, Status, Table, Visibility

# When it ended, its result unless it was abandoned, and its table unless it was played on paper.
Key = tuple[datetime, int | None, str | None]


@dataclass(frozen=True)
class Search:
    game: str = ""
    opponent: str = ""
    since: date | None = None
    until: date | None = None


@dataclass(frozen=True)
class PastGame:
    game: str
    ended_at: datetime
    # None for a game that was abandoned.
    placing: Placing | None
    seats: int
    # These two are empty where the visitor may not know them.
    other_players: list[str]
    table_id: str


def keys_of(player: Player, visitor: Player | None, search: Search) -> QuerySet[Any, Key]:
    """Finds a player's games, newest first. Only they are shown those that were abandoned."""
    placings = _filter_game_and_dates(Placing.objects.filter(player=player), "result", search)
    seats = Seat.objects.filter(
        owner=player, table__status=Status.ABANDONED, table__started_at__isnull=False
    )
    seats = _filter_game_and_dates(seats, "table", search)
    if search.opponent:
        beside = Placing.objects.filter(result=OuterRef("result")).exclude(player=player)
        others = _seats_named(player, search.opponent)
        at_table = Exists(others.filter(table=OuterRef("result__table")))
        on_paper = _paper_players_named(player, search.opponent).filter(result=OuterRef("result"))
        placings = placings.filter(at_table | Exists(on_paper))
        if visitor != player:
            shared = Exists(beside.filter(player=visitor) if visitor else beside.none())
            placings = placings.filter(Q(result__table__visibility=Visibility.PUBLIC) | shared)
        seats = seats.filter(Exists(others.filter(table=OuterRef("table"))))
    keys = _keys(placings, F("result__ended_at"), F("result"), F("result__table"))
    if visitor == player:
        no_result = Value(None, BigIntegerField())
        keys = keys.union(_keys(seats, F("table__ended_at"), no_result, F("table")), all=True)
    return keys.order_by("-key_ended", "-key_result", "key_table")


def _keys(rows: QuerySet[Any], ended: F, result: F | Value, table: F) -> QuerySet[Any, Key]:
    named = {"key_ended": ended, "key_result": result, "key_table": table}
    keys: QuerySet[Any, Key] = rows.annotate(**named).values_list(*named)
    return keys


def _filter_game_and_dates(rows: QuerySet[Any], game: str, search: Search) -> QuerySet[Any]:
    wanted = {
        f"{game}__game": search.game,
        f"{game}__ended_at__date__gte": search.since,
        f"{game}__ended_at__date__lte": search.until,
    }
    return rows.filter(**{lookup: value for lookup, value in wanted.items() if value})


def _seats_named(player: Player, sought: str) -> QuerySet[Seat]:
    """Other people's seats whose name, as the list shows it, holds the text sought."""
    shown = Case(When(owner__kind=Player.Kind.GUEST, then="nickname"), default="owner__name")
    others = Seat.objects.exclude(owner=player).annotate(shown=shown)
    met = others.filter(table__seats__owner=player).values_list("shown", flat=True)
    return others.filter(shown__in=_names_containing(sought, met.distinct()))


def _paper_players_named(player: Player, sought: str) -> QuerySet[Placing]:
    """Other people's placings on paper whose name, as the list shows it, holds the text sought."""
    by_nickname = Q(player=None) | Q(player__kind=Player.Kind.GUEST)
    shown = Case(When(by_nickname, then="nickname"), default="player__name")
    others = Placing.objects.filter(result__table=None).exclude(player=player).annotate(shown=shown)
    met = others.filter(result__placings__player=player).values_list("shown", flat=True)
    return others.filter(shown__in=_names_containing(sought, met.distinct()))


def _names_containing(sought: str, met: Iterable[str]) -> list[str]:
    """The names that hold the text, whatever their case or accents, which SQLite cannot fold."""
    key = names.key_of(sought)
    return [name for name in met if key in names.key_of(name)]


def games_at(keys: Sequence[Key], player: Player, visitor: Player | None) -> list[PastGame]:
    results = [result for _ended, result, _table in keys if result]
    tables = [table for _ended, _result, table in keys if table]
    placed = Placing.objects.filter(result__in=results).select_related("result", "player")
    placings = list(placed.order_by("seat"))
    seated = Seat.objects.filter(table__in=tables).select_related("owner")
    seats = list(seated.order_by("number"))
    facts = Table.objects.filter(pk__in=tables).values_list("pk", "game", "visibility")
    about = {table: (game, visibility) for table, game, visibility in facts}

    def game_at(ended_at: datetime, result: int | None, table: str | None) -> PastGame:
        lines = [placing for placing in placings if placing.result_id == result]
        own = next((placing for placing in lines if placing.player == player), None)
        game, visibility = about[table] if table else (lines[0].result.game, "")
        present = {placing.seat: (placing.player, placing.name) for placing in lines} | {
            seat.number: (seat.owner, seat.nickname if seat.owner.is_guest else seat.owner.name)
            for seat in seats
            if seat.table_id == table
        }
        # A table's id is the key to it, so strangers get links and names at public tables only.
        played = visitor is not None and any(who == visitor for who, _name in present.values())
        known = visibility == Visibility.PUBLIC or played
        return PastGame(
            game,
            ended_at,
            own,
            seats=sum(placing.rank is not None for placing in lines),
            other_players=[name for who, name in present.values() if known and who != player],
            table_id=table if table and known and game in catalog.LISTINGS else "",
        )

    return [game_at(*key) for key in keys]
