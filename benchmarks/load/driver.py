"""Puts a load on a server, and says what it cost."""

import asyncio
import gc
import math
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from benchmarks.figures import Figures, percentile
from benchmarks.load.meters import Parts, cpu_of
from benchmarks.load.tables import BusyTable, Opener, Tally

RATE = "moves a second"
CPU = "CPU per move, ms"
P50 = "move to last seat p50, ms"
P99 = "move to last seat p99, ms"
BYTES = "bytes to all seats per move"

_OPENING_AT_ONCE = 4
# A server may still be writing, or telling others, after the last seat has its frame.
_SETTLING_SECONDS = 0.2


@asynccontextmanager
async def busy_tables(openers: Sequence[Opener]) -> AsyncIterator[list[BusyTable]]:
    tally, gate = Tally(), asyncio.Semaphore(_OPENING_AT_ONCE)
    tables = [BusyTable(opener, tally) for opener in openers]

    async def open_in_turn(table: BusyTable) -> None:
        async with gate:
            await table.open()

    try:
        await asyncio.gather(*map(open_in_turn, tables))
        yield tables
    finally:
        await asyncio.gather(*(table.close() for table in tables))


async def drive(
    tables: Sequence[BusyTable],
    parts: Parts,
    *,
    seconds: float = math.inf,
    moves_each: float = math.inf,
    rate: float | None = None,
) -> Figures:
    """Plays flat out, or at `rate` evenly spaced moves a second, and returns what that cost."""
    # The driver's own collections would otherwise count as the server's latency.
    gc.freeze()
    await asyncio.sleep(_SETTLING_SECONDS)
    tally, gap = tables[0].tally, 1 / rate if rate else 0
    tally.latencies, tally.bytes_received = [], 0
    before, own_before, start = cpu_of(parts), time.process_time(), time.perf_counter()
    await asyncio.gather(
        *(
            table.play(start + (number + 0.5) * gap, len(tables) * gap, start + seconds, moves_each)
            for number, table in enumerate(tables)
        )
    )
    took, own = time.perf_counter() - start, time.process_time() - own_before
    await asyncio.sleep(_SETTLING_SECONDS)
    gc.unfreeze()
    moves = len(tally.latencies)
    cpu = {part: (used - before[part]) / moves for part, used in cpu_of(parts).items()}
    return {
        "moves": moves,
        RATE: moves / took,
        CPU: sum(cpu.values()) * 1000,
        **{f"CPU per move in {part}, ms": used * 1000 for part, used in cpu.items()},
        "driver's own CPU per move, ms": own / moves * 1000,
        P50: percentile(tally.latencies, 50) * 1000,
        P99: percentile(tally.latencies, 99) * 1000,
        BYTES: tally.bytes_received / moves,
    }


async def play_new_games(
    openers: Sequence[Opener], parts: Parts, seconds: float, rate: float | None = None
) -> Figures:
    async with busy_tables(openers) as tables:
        return await drive(tables, parts, seconds=seconds, rate=rate)
