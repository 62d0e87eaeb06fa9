from collections import Counter
from random import Random

import pytest

from games.campaigns.table_draw import meetings_in, split, table_sizes

BLACK_SPY = (range(3, 7), 4)


@pytest.mark.parametrize(
    ("people", "game", "sizes"),
    [
        (2, BLACK_SPY, []),
        (7, BLACK_SPY, [4, 3]),
        (9, BLACK_SPY, [5, 4]),
        (12, BLACK_SPY, [4, 4, 4]),
        (9, (range(2, 3), 2), [2, 2, 2, 2]),
        (13, (range(7, 25), 7), [13]),
        (25, (range(7, 25), 12), [13, 12]),
    ],
)
def test_table_sizes(people, game, sizes):
    assert table_sizes(people, *game) == sizes


def season_of(people, sizes, rounds, seed):
    random, seatings, sit_outs = Random(seed), [], Counter()
    for _round in range(rounds):
        drawn = split(range(people), sizes, meetings_in(seatings), sit_outs, random)
        assert sorted(sum(drawn.tables, drawn.sitting_out)) == list(range(people))
        assert list(map(len, drawn.tables)) == sizes
        seatings += drawn.tables
        sit_outs.update(drawn.sitting_out)
    return meetings_in(seatings), sit_outs


@pytest.mark.parametrize("seed", range(5))
def test_nobody_sits_out_twice_before_everyone_has_once(seed):
    _meetings, sit_outs = season_of(9, [2] * 4, 9, seed)
    assert sit_outs == dict.fromkeys(range(9), 1)


@pytest.mark.parametrize("seed", range(5))
def test_nobody_meets_again_while_there_are_strangers_to_meet(seed):
    meetings, _sit_outs = season_of(9, [3] * 3, 3, seed)
    assert max(meetings.values()) == 1
