import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from benchmarks import compare
from benchmarks.fanout import __main__ as fanout
from benchmarks.figures import percentile
from benchmarks.load import __main__ as load
from benchmarks.load.driver import CPU
from benchmarks.load.meters import parts_of


def test_the_load_generator_plays_at_a_rate_and_counts_every_process(capsys):
    flags = "--cluster --tables 2 --seconds 1 --rate 10 --sockets 4 --compression off --json"

    load.main(flags.split())

    figures = json.loads(capsys.readouterr().out)["compression off"]
    assert 1 <= figures["moves"] <= 10
    assert 0 < figures["move to last seat p50, ms"] <= figures["move to last seat p99, ms"]
    assert figures["bytes to all seats per move"] > 4 * 500
    assert figures["idle server, MiB"] > 10
    parts = ("server", "worker", "postgresql", "redis")
    assert figures.keys() >= {f"CPU per move in {part}, ms" for part in parts}


def test_a_percentile_is_the_smallest_value_that_covers_its_share():
    values = list(range(100, 0, -1))

    assert [percentile(values, percent) for percent in (50, 99, 100)] == [50, 99, 100]
    assert percentile([7], 99) == 7


def test_the_fanout_benchmark_times_every_phase_of_a_round(embedded):
    figures = fanout.measure(embedded, changes=4, spectators=2)

    assert (figures["sockets"], figures["phase changes"], figures["bursts of votes"]) == (26, 4, 1)
    # All the picks, an accusation, a defence, and the votes of those who are left.
    assert 24 + 2 + 22 <= figures["moves"] <= 24 + 2 + 24
    assert 0 < figures["phase change p50, ms"] <= figures["phase change maximum, ms"]


def test_a_comparison_plays_through_the_api_and_divides_this_tree_by_the_other(
    embedded, monkeypatch
):
    monkeypatch.setattr(compare, "_TABLES", 1)
    rounds = compare.play_rounds({"site": (embedded, parts_of(embedded))}, "api", 1, 1000)

    # On a thread of its own, since the browser tests leave an event loop running on this one.
    with ThreadPoolExecutor(1) as thread:
        [theirs] = thread.submit(asyncio.run, rounds).result()["site"]

    assert theirs["moves"] == 12
    summary = compare.summarize([theirs], ours=[{CPU: 2 * theirs[CPU]}])
    assert summary["this tree ÷ it, over all rounds"] == 2
