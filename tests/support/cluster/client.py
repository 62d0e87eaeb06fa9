"""Plays through the public API, as an outside client would."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import httpx

from tests.support.cluster.waiting import PATIENCE_SECONDS

Json = dict[str, Any]


def browser(url: str) -> httpx.Client:
    """Returns an HTTP client that keeps cookies but no connections, so it outlives a restart."""
    limits = httpx.Limits(max_keepalive_connections=0)
    # Loading certificates is slow, and loopback HTTP needs none.
    return httpx.Client(
        base_url=url, timeout=PATIENCE_SECONDS, limits=limits, trust_env=False, verify=False
    )


def first_choice(table: Json) -> Json:
    """A legal action for the table's first prompt, under a new id."""
    prompt = table["prompts"][0]
    choice = prompt["from"][: prompt["choose"]]
    return {"id": secrets.token_hex(8), "prompt": prompt["key"], "choice": choice}


def socket_url(url: str, table_id: str, after: object = None, kind: str = "tables") -> str:
    query = "" if after is None else f"?after={after}"
    return f"ws{url.removeprefix('http')}/ws/{kind}/{table_id}{query}"


@dataclass(frozen=True)
class Player:
    url: str
    token: str

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    def request(self, method: str, path: str, body: Json | None = None) -> httpx.Response:
        with browser(self.url) as http:
            return http.request(method, f"/api/v1{path}", json=body, headers=self.headers)

    def get(self, path: str) -> Json:
        return _accepted(self.request("GET", path))

    def post(self, path: str, **body: Any) -> Json:
        return _accepted(self.request("POST", path, body))

    def table(self, table_id: str) -> Json:
        return self.get(f"/tables/{table_id}")

    def events(self, table_id: str) -> list[Json]:
        return list(self.get(f"/tables/{table_id}/events")["items"])

    def act(self, table_id: str, action: Json) -> httpx.Response:
        return self.request("POST", f"/tables/{table_id}/actions", action)


def _accepted(response: httpx.Response) -> Json:
    if not response.is_success:
        raise RuntimeError(f"{response.url} answered {response.status_code}: {response.text}")
    return dict(response.json())


def open_table(host: Player, seats: int, **settings: Any) -> str:
    """Opens a table for one untimed deal of Black Spy, unless the settings say otherwise."""
    wanted = {"game": "black_spy", "options": {"deals": 1}, "clock": "untimed"} | settings
    return str(host.post("/tables", seats=seats, **wanted)["id"])


def start_table(players: Sequence[Player], bots: int = 0, **settings: Any) -> str:
    host, *others = players
    table_id = open_table(host, len(players) + bots, **settings)
    for player in others:
        player.post(f"/tables/{table_id}/join")
    for _ in range(bots):
        host.post(f"/tables/{table_id}/bots", level="normal")
    host.post(f"/tables/{table_id}/start")
    return table_id
