"""A move takes the same number of queries however long the game has been."""

import pytest
from django.db import connection, reset_queries
from django.test.utils import CaptureQueriesContext

from games.jobs import runner
from games.tables import storage
from games.tables.commands import moves
from games.tables.domain.change import BOTS
from games.tables.services.writer import change_table_as
from tests.support.playing import awaited_move


@pytest.mark.parametrize("bots", [[], ["normal"]], ids=["people", "a bot"])
def test_the_300th_move_takes_no_more_queries_than_the_first(seated, clock, monkeypatch, bots):
    monkeypatch.setattr("games.rules.black_spy.state.State.end_value", 10_000)
    ada, *_others = seated(3 - len(bots), bots=bots)
    table, counts = storage.load(ada.table_id), []
    while table.step_count <= 5 * 63:
        clock.skip(1)
        move = awaited_move(table)
        reset_queries()
        with CaptureQueriesContext(connection) as queries:
            if move:
                change_table_as(table.id, move[0], moves.move, move[1])
            else:
                runner.run(table.id, BOTS, "")
        table = storage.load(table.id)
        # The last card of a deal also writes the scorepad.
        if (table.step_count - 1) % 63:
            counts.append((move is None, len(queries)))
    for by_bot in {False, bool(bots)}:
        early = [count for who, count in counts[:62] if who == by_bot]
        late = [count for who, count in counts[-62:] if who == by_bot]
        assert max(late) == max(early)
