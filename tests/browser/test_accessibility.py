"""axe-core on every page in the URL map, and on every phase of every game.

No server runs: the browser's requests go to Django's test client. So a game stands still in each
phase for as long as it is looked at.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.contrib.staticfiles import finders
from django.db import connections

from games.tables import storage
from games.tables.commands import playing
from games.tables.writer import change_table_as
from tests.browser.chromium import PATIENCE_MS, chromium
from tests.browser.person import PHONE, Person
from tests.games.conftest import club  # noqa: F401
from tests.games.moderation.world import World, routes
from tests.support.playing import random_move

# A page is looked at as the first of these who is shown it.
ROLES = ("anonymous", "host", "admin", "suspended")
# Every model's pages come from the same templates, so one model stands for all.
ADMIN = ("/admin/", "/admin/tables/", "/admin/accounts/player/", "/admin/accounts/player/1/change/")
# Fragments of other pages, and a page that ships with the API's library.
NOT_OURS = {"table_lists", "night_tables", "api:openapi-view"}


class Examiner(Person):
    """Playwright's event loop bars the database from its thread, so Django gets another."""

    def __init__(self, page, django):
        super().__init__(page)
        self.django = django
        self.client = None
        page.route("**/*", self._answer)
        page.route_web_socket("**/*", lambda _socket: None)

    def call(self, function, *args):
        return self.django.submit(function, *args).result()

    def _answer(self, route):
        url = urlsplit(route.request.url)
        if url.path.startswith("/static/"):
            return route.fulfill(path=Path(finders.find(url.path.removeprefix("/static/"))))
        # The answer could make a large screen reload in the middle of its examination.
        if url.path == "/tv/status":
            return route.abort()
        got = self.call(self.client.get, f"{url.path}?{url.query}")
        return route.fulfill(status=got.status_code, headers=dict(got.headers), body=got.content)

    def examine(self, client, url, ready="h1"):
        self.client = client
        self.page.emulate_media(color_scheme="light")
        self.page.goto(url)
        self.page.locator(ready).first.wait_for(state="attached", timeout=PATIENCE_MS)
        # The recap for a player who has been away would hide the board from axe-core.
        self.page.evaluate("() => document.querySelector('dialog[open]')?.close()")
        found = self.accessibility_faults()
        self.page.emulate_media(color_scheme="dark")
        found += self.accessibility_faults("color-contrast", "link-in-text-block")
        return found + [("scrolls sideways", "")] * self.scrolls_sideways()


@contextmanager
def examiner():
    with ThreadPoolExecutor(1) as django, chromium() as browser:
        page = browser.new_page(
            base_url="http://testserver", viewport=PHONE, reduced_motion="reduce"
        )
        person = Examiner(page, django)
        yield person
        page.unroute_all(behavior="ignoreErrors")
        person.call(connections.close_all)
    assert person.faults == []


def pages_of(world):
    """Who is shown a whole page at each address."""
    ours = [r for r in routes() if not r.pattern.startswith("admin/") and r.name not in NOT_OURS]
    urls = [world.address_of(route) for route in ours if not route.pattern.startswith("api/")]
    urls += [f"/games/{game}/rules" for game in ("ambassadors", "logical_spies", "infiltration")]
    for url in (*urls, *ADMIN):
        for client in (world.roles[role].client for role in ROLES):
            answer = client.get(url)
            if answer.status_code == 200 and "text/html" in answer["Content-Type"]:
                yield url, client
                break
    yield "/nowhere", world.roles["anonymous"].client
    yield "/?returning", world.roles["host"].client


def test_every_page_fits_a_phone_and_is_accessible(member, guest, club, clock, monkeypatch):  # noqa: F811
    # So that the admin's list has more than one page.
    monkeypatch.setattr("django.contrib.admin.ModelAdmin.list_per_page", 5)
    pages = dict(pages_of(World(member, guest, club)))
    assert len(pages) > 60

    with examiner() as person:
        found = {url: person.examine(client, url) for url, client in pages.items()}

    assert {url: faults for url, faults in found.items() if faults} == {}


def new_phases(people, clock, seen):
    """Plays at random, and stops for whoever is the first to meet each phase or kind of prompt."""
    table_id = people[0].table_id
    for each in people:
        each.client.force_login(each.player.account)
    while not (table := storage.load(table_id)).ended:
        move = random_move(table)
        person = next((p for p in people if move and p.player.pk == move[0].id), people[0])
        shown = person.look()
        moment = (shown["view"]["phase"], *(prompt["type"] for prompt in shown["prompts"][:1]))
        if moment not in seen:
            yield moment, person
        clock.skip(1)
        if move:
            change_table_as(table_id, move[0], playing.move, move[1])
        else:
            clock.run(0)
    if ("over",) not in seen:
        yield ("over",), people[0]


GAMES = [
    ("black_spy", 3, {"deals": 1}, "pass play"),
    ("ambassadors", 7, {"rounds": 2}, "dusk night dawn day defence vote ballot count"),
    ("logical_spies", 2, {"rounds": 1, "pace": 0.7}, "countdown race accuse"),
    ("infiltration", 2, {"variant": "recon"}, "setup move"),
]


@pytest.mark.parametrize(("game", "seats", "options", "phases"), GAMES, ids=[g[0] for g in GAMES])
def test_every_phase_is_accessible(seated, clock, settings, game, seats, options, phases):
    # With no pause, the phases that only the narrator moves on would pass unseen.
    settings.BOT_PAUSE = 1
    wanted, found = {*phases.split(), "over"}, {}

    def games():
        """Chance can spare one game a phase, such as the ballot."""
        for _game in range(30):
            people = seated(seats, game=game, options=options, clock="untimed")
            yield from new_phases(people, clock, found)
            if wanted <= {moment[0] for moment in found}:
                return

    moments = games()
    with examiner() as person:
        while stop := person.call(next, moments, None):
            moment, player = stop
            found[moment] = person.examine(player.client, player.path, "#subtitle:not(:empty)")

    assert {moment: faults for moment, faults in found.items() if faults} == {}
    assert wanted <= {moment[0] for moment in found}
