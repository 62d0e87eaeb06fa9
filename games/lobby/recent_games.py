"""A player's latest results, with who won each."""

from dataclasses import dataclass

from accounts.models import Player
from games import catalog
from games.tables.models import Placing, Result, Seat

_MAX_LISTED = 5


@dataclass(frozen=True)
class Winner:
    name: str
    # A seat, or a placing on paper: what the `portrait` tag draws.
    face: Seat | Placing


@dataclass(frozen=True)
class RecentGame:
    result: Result
    won: bool
    # The player comes first, if they won. A draw has none.
    winners: list[Winner]

    @property
    def names(self) -> list[str]:
        """The names of the winners other than the player."""
        return [winner.name for winner in self.winners[self.won :]]


def of(player: Player) -> list[RecentGame]:
    """Their last few games, online or on paper, newest first, in three queries."""
    own = player.placings.filter(result__game__in=catalog.LISTINGS).select_related("result")
    results = [p.result for p in own.order_by("-result__ended_at", "-result")[:_MAX_LISTED]]
    firsts = Placing.objects.filter(result__in=[r for r in results if not r.drawn], rank=1)
    winning = list(firsts.select_related("player").order_by("seat"))
    seated = Seat.objects.filter(table__in=[r.table_id for r in results if r.table_id])
    seats = {(seat.table_id, seat.number): seat for seat in seated.select_related("owner")}

    def winner(result: Result, placing: Placing) -> Winner:
        seat = seats.get((result.table_id or "", placing.seat))
        if seat is None:
            return Winner(placing.name, placing)
        return Winner(seat.nickname if seat.owner.is_guest else seat.owner.name, seat)

    def game(result: Result) -> RecentGame:
        placings = [placing for placing in winning if placing.result_id == result.pk]
        placings.sort(key=lambda placing: placing.player_id != player.pk)
        won = any(placing.player_id == player.pk for placing in placings)
        return RecentGame(result, won, [winner(result, placing) for placing in placings])

    return [game(result) for result in results]
