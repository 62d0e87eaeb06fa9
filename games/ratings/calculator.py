"""What results do to ratings and points, worked out in memory."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from games.ratings import leaderboards, skill
from games.ratings.models import Rating, SideRecord
from games.ratings.points import match_points
from games.tables.models import Placing, Result

_MEETINGS_HALVE_IN = timedelta(days=30)
_MOST_RIVALS = 60
# Until a line-up has a history, each side is taken to have won this many games.
_ASSUMED_WINS = 3


@dataclass
class RatingCalculator:
    """Applies results in memory. It starts empty, or from the rows that the next result needs."""

    # By player and game.
    ratings: dict[tuple[int, str], Rating] = field(default_factory=dict)
    # By game and line-up.
    sides: dict[tuple[str, str], SideRecord] = field(default_factory=dict)
    # By player, game and number: the result, and the rating before and after it.
    changes: dict[tuple[int, str, int], tuple[int, int, int]] = field(default_factory=dict)
    # By board and player: hundredths of match points, and games.
    points: dict[tuple[str, int], tuple[int, int]] = field(default_factory=dict)

    def apply(self, result: Result, placings: Sequence[Placing]) -> None:
        placings = sorted((p for p in placings if p.rank is not None), key=lambda p: p.seat)
        ratings = [self._rating(placing, result.game) for placing in placings]
        ranks = [placing.rank or 0 for placing in placings]
        entrants = [
            skill.Entrant(rating.skill, rank, placing.side, placing.resigned)
            for rating, rank, placing in zip(ratings, ranks, placings, strict=True)
        ]
        if len({entrant.side for entrant in entrants}) == 2:
            skills = self._after_sides(result, entrants)
        else:
            skills = skill.after_placings(entrants)
        points = match_points(ranks, teams=result.teams, drawn=result.drawn)
        for rating, earned, worth in zip(ratings, skills, points, strict=True):
            weight = _record_meetings(rating, placings, result.ended_at)
            self._move(rating, rating.skill.towards(earned, weight), weight, result)
            for board in leaderboards.points_boards(result.ended_at):
                line = (board, rating.player_id)
                score, games = self.points.get(line, (0, 0))
                self.points[line] = score + round(100 * weight * worth), games + 1

    def _rating(self, placing: Placing, game: str) -> Rating:
        player_id = placing.player_id
        assert player_id is not None, "Only games on paper, which are unrated, lack players."
        if (player_id, game) not in self.ratings:
            self.ratings[player_id, game] = Rating(player_id=player_id, game=game)
        return self.ratings[player_id, game]

    def _after_sides(self, result: Result, entrants: Sequence[skill.Entrant]) -> list[skill.Skill]:
        sizes = Counter(entrant.side for entrant in entrants)
        first, second = sorted(sizes)
        lineup = f"{sizes[first]} {first}, {sizes[second]} {second}"
        fresh = SideRecord(game=result.game, lineup=lineup)
        record = self.sides.setdefault((result.game, lineup), fresh)
        chance = (record.first_side_wins + _ASSUMED_WINS) / (record.games + 2 * _ASSUMED_WINS)
        winner = None if result.drawn else _winner(entrants, first, second)
        record.games += 1
        record.first_side_wins += 0.5 if winner is None else winner == first
        return skill.after_sides(entrants, winner, {first: chance, second: 1 - chance})

    def _move(self, rating: Rating, to: skill.Skill, weight: float, result: Result) -> None:
        before = rating.skill.shown
        rating.mu, rating.sigma = to.mu, to.sigma
        rating.games += 1
        rating.experience += weight
        self.changes[rating.player_id, rating.game, rating.games] = result.pk, before, to.shown


def _winner(entrants: Sequence[skill.Entrant], first: str, second: str) -> str | None:
    """The winning side, read from someone who stayed, since leavers rank 2 whoever won."""
    stayer = next((entrant for entrant in entrants if not entrant.left), None)
    if stayer is None:
        return None
    return first if (stayer.side == first) == (stayer.rank == 1) else second


def _record_meetings(rating: Rating, placings: Sequence[Placing], when: datetime) -> float:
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
