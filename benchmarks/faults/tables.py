"""Opens tables of every game on a site that may be failing, and fetches what became of them."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import httpx

from benchmarks.faults.checks import TableAudit
from benchmarks.faults.client import RETRY_SECONDS, Client
from tests.support.cluster.client import Json, Player
from tests.support.cluster.waiting import PATIENCE_SECONDS


@dataclass(frozen=True)
class TableSetup:
    game: str
    people: int
    bots: int
    options: Json
    clock: Json | str = "live"


# The short timers run out in the ordinary course of a game, so that timers meet the faults too.
SETUPS = (
    TableSetup("black_spy", 3, 1, {"deals": 1}),
    TableSetup("infiltration", 2, 0, {}),
    TableSetup("logical_spies", 2, 1, {"rounds": 2, "pace": 0}),
    TableSetup("ambassadors", 5, 2, {"rounds": 2}, {"day": 2, "defence": 2}),
    TableSetup("black_spy", 4, 0, {"deals": 1}),
    TableSetup("infiltration", 1, 1, {}),
    TableSetup("logical_spies", 3, 0, {"rounds": 2, "pace": 0, "spying": "orders"}),
    TableSetup("ambassadors", 7, 0, {"rounds": 2}, {"day": 2, "defence": 2}),
)


def _request_with_retries(
    player: Player, urls: Sequence[str], path: str, body: Json | None = None
) -> Json:
    """Sends a request to any server until one answers. A conflict gives an empty answer."""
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


def start(setup: TableSetup, players: Sequence[Player], urls: Sequence[str]) -> str:
    """Opens, fills and starts a table. An answer may be lost, so a conflict is no error."""
    host, seats = players[0], setup.people + setup.bots
    wanted = {"game": setup.game, "seats": seats, "options": setup.options, "clock": setup.clock}
    table_id = str(_request_with_retries(host, urls, "/tables", wanted)["id"])
    for player in players[1:]:
        _request_with_retries(player, urls, f"/tables/{table_id}/join", {})
    for _ in range(setup.bots):
        _request_with_retries(host, urls, f"/tables/{table_id}/bots", {"level": "normal"})
    _request_with_retries(host, urls, f"/tables/{table_id}/start", {})
    return table_id


def fetch_audit(table_id: str, people: Sequence[Client], urls: Sequence[str]) -> TableAudit:
    path, host = f"/tables/{table_id}", people[0].player
    events: dict[int, list[Json]] = {}
    for client in people:
        found = events.setdefault(client.log.seat, [])
        while True:
            page = _request_with_retries(client.player, urls, f"{path}/events?after={len(found)}")
            found += page["items"]
            if not page["next"]:
                break
    table, record = (
        _request_with_retries(host, urls, path),
        _request_with_retries(host, urls, f"{path}/record"),
    )
    return TableAudit(table, record or None, [client.log for client in people], events)
