"""Opens tables of every game on a site that may be failing, and fetches what became of them."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import httpx

from benchmarks.faults.checks import Evidence
from benchmarks.faults.person import RETRY_SECONDS, Person
from tests.support.cluster.client import Json, Player
from tests.support.cluster.waiting import PATIENCE_SECONDS


@dataclass(frozen=True)
class Kind:
    game: str
    people: int
    bots: int
    options: Json
    clock: Json | str = "live"


# The short timers run out in the ordinary course of a game, so that timers meet the faults too.
KINDS = (
    Kind("black_spy", 3, 1, {"deals": 1}),
    Kind("infiltration", 2, 0, {}),
    Kind("logical_spies", 2, 1, {"rounds": 2, "pace": 0}),
    Kind("ambassadors", 5, 2, {"rounds": 2}, {"day": 2, "defence": 2}),
    Kind("black_spy", 4, 0, {"deals": 1}),
    Kind("infiltration", 1, 1, {}),
    Kind("logical_spies", 3, 0, {"rounds": 2, "pace": 0, "spying": "orders"}),
    Kind("ambassadors", 7, 0, {"rounds": 2}, {"day": 2, "defence": 2}),
)


def _insist(player: Player, urls: Sequence[str], path: str, body: Json | None = None) -> Json:
    """Tries again, on any server, until one answers. A conflict gives an empty answer."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            caller = replace(player, url=secrets.choice(urls))
            response = caller.request("GET" if body is None else "POST", path, body)
            if response.status_code == 409:
                return {}
            if response.status_code < 500:
                return dict(response.raise_for_status().json())
        time.sleep(RETRY_SECONDS)
    raise TimeoutError(f"No server answered {path} for {PATIENCE_SECONDS} s.")


def start(kind: Kind, players: Sequence[Player], urls: Sequence[str]) -> str:
    """A request may take effect and lose its answer, so a full or started table is no error."""
    host, seats = players[0], kind.people + kind.bots
    wanted = {"game": kind.game, "seats": seats, "options": kind.options, "clock": kind.clock}
    table_id = str(_insist(host, urls, "/tables", wanted)["id"])
    for player in players[1:]:
        _insist(player, urls, f"/tables/{table_id}/join", {})
    for _ in range(kind.bots):
        _insist(host, urls, f"/tables/{table_id}/bots", {"level": "normal"})
    _insist(host, urls, f"/tables/{table_id}/start", {})
    return table_id


def evidence_of(table_id: str, people: Sequence[Person], urls: Sequence[str]) -> Evidence:
    path, host = f"/tables/{table_id}", people[0].player
    events: dict[int, list[Json]] = {}
    for person in people:
        found = events.setdefault(person.diary.seat, [])
        while True:
            page = _insist(person.player, urls, f"{path}/events?after={len(found)}")
            found += page["items"]
            if not page["next"]:
                break
    table, record = _insist(host, urls, path), _insist(host, urls, f"{path}/record")
    return Evidence(table, record or None, [person.diary for person in people], events)
