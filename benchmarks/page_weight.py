"""Weighs a first visit to each game's table page, in Chromium with an empty cache.

python -m benchmarks.page_weight [--files] [--language es]
"""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import Browser, sync_playwright

from benchmarks.figures import Figures, show, verdict
from tests.support.cluster import Site, programs
from tests.support.cluster.client import Json, Player, browser, open_table

_SEATS = {"black_spy": 4, "infiltration": 2, "logical_spies": 4, "ambassadors": 7}
_KINDS = ("Document", "Script", "Stylesheet", "Font", "Image")
_TOTAL = "transferred, KB"

# A response's path, kind, and bytes on the wire with its headers.
Response = tuple[str, str, float]


def _seat_a_guest(host: Player, game: str) -> tuple[str, dict[str, str]]:
    """Returns the address of a game under way, and the cookies of a guest who sits at it."""
    table_id = open_table(host, _SEATS[game], game=game, options={}, clock="live")
    path = f"/tables/{table_id}"
    with browser(host.url) as http:
        http.get(path)
        form = {"csrfmiddlewaretoken": http.cookies["csrftoken"], "nickname": "Sam", "join": "1"}
        http.post(path, data=form)
        cookies = dict(http.cookies)
    for _ in range(_SEATS[game] - 2):
        host.post(f"{path}/bots", level="normal")
    host.post(f"{path}/start")
    return host.url + path, cookies


def first_visit(
    chromium: Browser, language: str, url: str, cookies: dict[str, str]
) -> list[Response]:
    seen: dict[str, Json] = {}
    sizes: dict[str, float] = {}
    with chromium.new_context(viewport={"width": 360, "height": 740}, locale=language) as context:
        root = urljoin(url, "/")
        context.add_cookies([{"name": k, "value": v, "url": root} for k, v in cookies.items()])
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.on("Network.responseReceived", lambda e: seen.update({e["requestId"]: e}))
        tools.on(
            "Network.loadingFinished",
            lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]}),
        )
        tools.send("Network.enable")
        # Only a table page whose scripts have run opens a socket.
        with page.expect_websocket():
            page.goto(url, wait_until="networkidle")
        page.wait_for_timeout(1000)
    if (loads := sum(each["type"] == "Document" for each in seen.values())) != 1:
        raise RuntimeError(f"{url} was loaded {loads} times.")
    return [
        (urlsplit(seen[key]["response"]["url"]).path, seen[key]["type"], size)
        for key, size in sizes.items()
        if size
    ]


def _summary(responses: Sequence[Response]) -> Figures:
    figures = {"requests": len(responses), _TOTAL: sum(size for *_, size in responses) / 1000}
    by_kind = dict.fromkeys((*_KINDS, "Other"), 0.0)
    for _, kind, size in responses:
        by_kind[kind if kind in _KINDS else "Other"] += size / 1000
    return figures | {f"{kind.lower()}, KB": size for kind, size in by_kind.items()}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--files", action="store_true", help="list every response too")
    parser.add_argument("--language", choices=("en", "es"), default="en", help="the browser's")
    given = parser.parse_args(argv)
    with (
        tempfile.TemporaryDirectory(prefix="spyhub-pages-") as folder,
        Site(Path(folder), env={"SPYHUB_BOT_PAUSE": "0.8"}) as site,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=programs.chromium()) as chromium,
    ):
        [host] = site.new_players("host")
        visits = {
            game: first_visit(chromium, given.language, *_seat_a_guest(host, game))
            for game in _SEATS
        }
    for game, responses in visits.items() if given.files else ():
        for path, _, size in sorted(responses, key=lambda response: -response[2]):
            print(f"{game:16}{size:8,.0f}  {path}")
    runs = {game: _summary(responses) for game, responses in visits.items()}
    show(runs, as_json=False)
    for game, run in runs.items():
        print(verdict(run[_TOTAL] < 200, f"{game} under 200 KB", f"{run[_TOTAL]:.1f} KB"))


if __name__ == "__main__":
    main()
