from fractions import Fraction
from random import Random

import pytest

from games.campaigns.models import Member
from games.campaigns.results import MemberPlacing
from games.campaigns.standings import Played, Season
from games.engine.outcome import ranks_by_lowest

MEMBERS = [Member(pk=number, nickname=name) for number, name in enumerate("abcdef", start=1)]


def played(ranks, game="black_spy", number=0):
    placings = [MemberPlacing(member, rank, None) for member, rank in ranks.items()]
    return Played(placings, False, False, number, game, None)


def beats(winner, loser, number=0):
    return played({winner: 1, loser: 2}, number=number)


def order(results, best=None):
    return [(row.rank, row.member.pk) for row in Season(MEMBERS[:4], results, best).table]


@pytest.mark.parametrize("seed", range(20))
def test_points_kept_up_match_by_match_equal_the_formula_applied_afresh(seed):
    random, results = Random(seed), []
    best = random.choice([None, 1, 3])
    for _match in range(25):
        seated = random.sample(range(1, 7), random.randint(2, 6))
        ranks = ranks_by_lowest([random.randrange(4) for _seat in seated])
        results.append(played(dict(zip(seated, ranks, strict=True)), random.choice("xy")))

    def worth(ranks, member):
        others = [rank for other, rank in ranks.items() if other != member]
        halves = sum(2 * (rank > ranks[member]) + (rank == ranks[member]) for rank in others)
        return Fraction(50 * halves, len(others))

    def afresh(member, so_far):
        own = [each for each in so_far if member in each.ranks]
        by_game = ([worth(e.ranks, member) for e in own if e.game == game] for game in "xy")
        return float(sum(sum(sorted(points, reverse=True)[:best]) for points in by_game))

    season = Season(MEMBERS, results, best)
    for member, row in season.rows.items():
        assert season.race(member) == pytest.approx(
            [afresh(member, results[:n]) for n in range(26)]
        )
        assert row.points == round(afresh(member, results), 2)


def test_a_tie_on_points_goes_to_more_wins():
    seconds = [played({3: 1, 1: 2, 4: 3}), played({3: 1, 1: 2, 4: 3})]
    assert order([*seconds, beats(2, 4)]) == [(1, 3), (2, 2), (3, 1), (4, 4)]


def test_then_to_the_head_to_head_record_and_then_it_is_shared():
    assert order([beats(2, 1), beats(1, 3)]) == [(1, 2), (2, 1), (3, 3), (3, 4)]


def test_thirds_add_up_exactly():
    third = played({2: 1, 3: 2, 1: 3, 4: 4})
    season = Season(MEMBERS, [third] * 3 + [beats(5, 6)], None)
    assert season.rows[1].units == season.rows[5].units


def test_the_chronicle_notes_each_new_sole_leader():
    results = [beats(1, 2, 10), beats(2, 1, 11), beats(2, 1, 12), beats(2, 1, 13)]
    leaders = Season(MEMBERS, results, None).leaders()
    assert {match: member.pk for match, member in leaders.items()} == {10: 1, 12: 2}
