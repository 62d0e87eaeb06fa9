"""Timers that end together are claimed and read together."""

from collections import OrderedDict

import pytest

from games import catalog
from games.jobs import dispatch, runner, sweeper
from games.jobs.models import Failure, Job
from games.jobs.sweeper import Sweeper
from games.tables.domain.change import BOTS, TIMER
from games.tables.models import Step
from games.tables.storage import cache
from tests.support.playing import nothing_changes


def expiries(visitor):
    return Step.objects.filter(table=visitor.table_id, body__kind="expiry").count()


def test_each_that_is_due_fires_once_and_is_set_again(seated, clock):
    due = [seated(clock={"pass": 10})[0] for _table in range(3)]
    later = seated(clock={"pass": 11})[0]
    ids = [host.table_id for host in (*due, later)]
    clock.skip(10)
    runner.run_each(ids, TIMER, "")
    assert list(map(expiries, (*due, later))) == [1, 1, 1, 0]
    with nothing_changes():
        runner.run_each(ids, TIMER, "")
    assert set(Job.objects.filter(kind=TIMER).values_list("attempts", flat=True)) == {0}
    clock.skip(30)
    runner.run_each(ids, TIMER, "")
    assert list(map(expiries, (*due, later))) == [2, 2, 2, 1]


def test_a_table_that_cannot_be_read_fails_alone(seated, clock, monkeypatch):
    gone, fine = seated(2, game="infiltration")[0], seated()[0]
    monkeypatch.setattr(catalog, "LISTINGS", {"black_spy": catalog.LISTINGS["black_spy"]})
    monkeypatch.setattr(cache, "_tables", OrderedDict())
    clock.skip(120)
    runner.run_each([gone.table_id, fine.table_id], TIMER, "")
    assert (expiries(gone), expiries(fine)) == (0, 1)
    assert Failure.objects.get().scope == gone.table_id


@pytest.mark.parametrize(("timers", "sizes"), [(49, [1] * 50), (120, [50, 50, 20, 1])])
def test_only_a_crowd_is_bundled_and_no_bundle_is_early(timers, sizes):
    tickets = [dispatch.Ticket((f"t{n}",), TIMER, "", n) for n in range(timers)]
    bundles = [*sweeper.batched([*tickets, dispatch.Ticket(("t0",), BOTS, "", 0)])]
    bundles.sort(key=lambda each: each.kind == BOTS)
    assert [len(each.scopes) for each in bundles] == sizes
    assert [t for each in bundles[:-1] for t in each.scopes] == [f"t{n}" for n in range(timers)]
    assert all(each.scopes[-1] == f"t{each.due_at}" for each in bundles)


def test_a_worker_rescues_a_crowd_that_is_late(seated, clock, monkeypatch):
    monkeypatch.setattr(sweeper, "_BATCH", 2)
    ids, rescued = {seated()[0].table_id for _table in range(2)}, []
    clock.skip(62)
    Sweeper(rescue=rescued.append).sweep()
    assert [set(ticket.scopes) for ticket in rescued] == [ids]
