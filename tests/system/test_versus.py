"""The comparison's own parts. boardgame.io needs a download, so only the benchmark runs it."""

import json
import subprocess
from pathlib import Path

import pytest

from benchmarks.load.driver import BYTES, CPU, P99, RATE
from benchmarks.versus import targets

GAME = Path(targets.__file__).with_name("black-spy.js").as_uri()
BLACKS = [f"black-{rank}" for rank in (*range(1, 7), *(f"7{c}" for c in "abcdef"), 8, 9, 10, 11)]


def trick(*cards):
    return [{"seat": seat, "card": card} for seat, card in enumerate(cards)]


EXAMPLES = [
    ("takerOf", [trick("black-3", "black-7a", "black-7b", "red-3")], 1),
    ("takerOf", [trick("blue-2", "red-2", "black-7a", "green-11")], 0),
    ("legalCards", [["green-5", "black-7a", "yellow-9"], trick("red-5")], ["green-5"]),
    ("legalCards", [["black-7a", "green-3"], trick("red-1")], ["black-7a", "green-3"]),
    ("legalCards", [[*BLACKS[:14], "red-1"], []], ["red-1"]),
    ("scoresOf", [[[*BLACKS, "red-7"], ["blue-7"], [], []]], [0, 60, 60, 60]),
    ("scoresOf", [[BLACKS[:6], BLACKS[6:12], BLACKS[12:], ["red-7"]]], [6, 60, 14, -5]),
]


def test_the_boardgame_io_game_follows_the_rules():
    calls = ", ".join(f"game.{name}(...{json.dumps(given)})" for name, given, _ in EXAMPLES)
    script = f"import * as game from {json.dumps(GAME)}; console.log(JSON.stringify([{calls}]))"

    printed = subprocess.check_output(["node", "--input-type=module", "-e", script])

    assert json.loads(printed) == [expected for *_, expected in EXAMPLES]


def test_the_common_rate_is_half_that_of_the_slowest_server_on_postgresql():
    rates = {"spyhub-cluster": 300, "bgio-postgres": 200, "spyhub-sqlite": 50}

    assert targets.common_rate({name: {RATE: rate} for name, rate in rates.items()}) == 100


@pytest.mark.parametrize(
    ("ours", "said"),
    [
        ({CPU: 5, BYTES: 250, P99: 49, RATE: 100}, ["met"] * 5),
        ({CPU: 5.1, BYTES: 251, P99: 50, RATE: 90}, ["MISSED"] * 6),
    ],
)
def test_a_target_is_met_up_to_its_limit_and_no_further(ours, said):
    runs = {"ours": ours, targets.BASELINE: {CPU: 10, BYTES: 1000, P99: 49}}

    assert [line.split()[0] for line in targets.verdicts("ours", runs, runs, 100)] == said
