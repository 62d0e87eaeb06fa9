"""A short round of the fault harness, and proof that its checks can fail."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from benchmarks.faults.checks import problems_in
from benchmarks.faults.injection import FAULTS
from benchmarks.faults.report import counts_of, longest_after
from benchmarks.faults.scenario import Plan, Scenario

SHORT = Plan(tables=4, rounds=1, calm_seconds=1, thinking_seconds=0.3, seconds_to_finish=90)


def play(site, plan):
    # On a thread of its own, since the browser tests leave an event loop running on this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, Scenario(site, site.crowd, plan).run()).result()


def test_no_fault_costs_a_move_an_event_or_a_game(cluster):
    results = play(cluster, SHORT)

    assert [problem for each in results.audits for problem in problems_in(each)] == []
    assert {name for _, name in results.timeline} >= FAULTS.keys()
    assert len({each.table["game"] for each in results.audits}) == 4
    counts = counts_of(results)
    assert counts["sockets opened"] > counts["clients"]
    assert counts["moves by bots"] > 0


@pytest.fixture(scope="module")
def sound(shared_embedded):
    shared_embedded.start_all()
    calm = Plan(tables=1, rounds=0, calm_seconds=0, thinking_seconds=0)
    return play(shared_embedded, calm).audits[0]


def last_move_of(audit):
    return [step for step in audit.record["steps"] if step.get("seat") == 0][-1]


def refuse_a_recorded_move(audit):
    log = audit.logs[0]
    key, move = log.acknowledged.popitem()
    log.refused[key] = move | {"status": 409}


DAMAGE = {
    "is in the record 0 times": lambda e: e.record["steps"].remove(last_move_of(e)),
    "is in the record 2 times": lambda e: e.record["steps"].append(last_move_of(e)),
    "is not recorded as it was sent": lambda e: last_move_of(e).update(choice=["other"]),
    "though it was refused": refuse_a_recorded_move,
    "was never answered": lambda e: e.logs[0].unanswered.update(lost={}),
    "event 5 came when 4 was due": lambda e: e.logs[1].events.pop(3),
    "event 3 came when 4 was due": lambda e: e.logs[1].events.insert(3, e.events[1][2]),
    "of a fresh fetch": lambda e: e.logs[2].events.pop(),
    "the game is playing": lambda e: e.table.update(status="playing"),
    "does not verify": lambda e: e.record.update(seed="0" * 64),
}


@pytest.mark.parametrize("complaint", DAMAGE)
def test_the_checks_catch_each_kind_of_damage(sound, complaint):
    damaged = deepcopy(sound)

    DAMAGE[complaint](damaged)

    assert problems_in(sound) == []
    assert any(complaint in problem for problem in problems_in(damaged))


def test_a_stall_is_put_down_to_the_fault_that_began_it():
    timeline = [(0, "calm"), (10, "first"), (20, "second")]

    assert longest_after(timeline, [(1, 2), (9.5, 25), (21, 23)]) == {
        "calm": 1,
        "first": 15.5,
        "second": 2,
    }
