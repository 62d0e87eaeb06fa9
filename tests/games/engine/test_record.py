"""Verification passes an honest record, and names each kind of tampering."""

import json
from functools import reduce
from operator import getitem

import pytest

from games.catalog import rules_of
from games.engine.chance import commitment_to
from games.engine.record import FalseRecord, verify
from tests.fixtures.stored import FOLDER

OTHER_SEED = "ab" * 32


@pytest.fixture
def record():
    return json.loads((FOLDER / "black_spy" / "finished.json").read_text())


def test_an_honest_record_verifies_with_fields_that_are_not_known(record):
    record["steps"][1]["note"] = record["note"] = "added later"
    assert verify(record, rules_of).result == record["result"]


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        (["format"], 2, "not a game record"),
        (["game"], "chess", "no game"),
        (["rules_version"], 99, "newer SpyHub"),
        (["seed"], OTHER_SEED, "commitment"),
        (["seed"], "xyz", "not a game record"),
        (["commitment"], commitment_to(OTHER_SEED), "commitment"),
        (["entropy", 0], "steered", "step 1 does not follow"),
        (["entropy", 0], "\ud800", "not a game record"),
        (["seats"], 5, "step 1 does not follow"),
        (["seats"], 10**9, "cannot be played"),
        (["options", "deals"], 9, "does not follow"),
        (["options", "jokers"], True, "not a game record"),
        (["steps"], [], "stop before"),
        (["steps", 0, "events", 2, "data", "cards", 0], "black-12", "step 1 does not follow"),
        (["steps", 0, "events", 2, "audience"], None, "step 1 does not follow"),
        (["steps", 1, "kind"], "start", "starts once"),
        (["steps", 1, "kind"], "cheat", "not a game record"),
        (["steps", 1, "choice", 0], "black-12", "step 2 is illegal"),
        (["steps", 1, "seat"], 99, "step 2 is illegal"),
        (["steps", 1, "at"], 10**12, "step 3 is earlier"),
        (["result", "ranks", 0], 9, "result does not follow"),
        (["result", "scores", 0], 999, "result does not follow"),
        (["result", "reason"], "resigned", "result does not follow"),
        (["scorepad", "rounds", 0, "scores", 0], 999, "scorepad does not follow"),
    ],
    ids=ascii,
)
def test_a_changed_value_is_caught(record, path, value, complaint):
    reduce(getitem, path[:-1], record)[path[-1]] = value
    with pytest.raises(FalseRecord, match=complaint):
        verify(record, rules_of)


def test_another_seed_is_caught_even_with_its_own_commitment(record):
    record |= {"seed": OTHER_SEED, "commitment": commitment_to(OTHER_SEED)}
    with pytest.raises(FalseRecord, match="step 1 does not follow"):
        verify(record, rules_of)


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (lambda steps: steps[1:], "starts once"),
        (lambda steps: steps[:-1], "stop before"),
        (lambda steps: steps[:20] + steps[21:], "step 21 is illegal"),
        (lambda steps: steps[:21] + steps[20:], "step 22 is illegal"),
        (lambda steps: steps + steps[-1:], "game is over"),
    ],
)
def test_a_step_dropped_or_added_is_caught_even_when_renumbered(record, edit, complaint):
    steps = [step | {"number": n} for n, step in enumerate(edit(record["steps"]), start=1)]
    with pytest.raises(FalseRecord, match=complaint):
        verify(record | {"steps": steps}, rules_of)


def test_steps_out_of_order_are_caught(record):
    record["steps"][1:3] = record["steps"][2:0:-1]
    with pytest.raises(FalseRecord, match="step 2 is missing or out of order"):
        verify(record, rules_of)


@pytest.mark.parametrize("document", [None, [], "record", {}])
def test_something_else_is_not_a_record(document):
    with pytest.raises(FalseRecord, match="not a game record"):
        verify(document, rules_of)
