import re
from dataclasses import replace
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from games import catalog
from games.tables import extra_games
from spyhub import environment
from tests.example import dead_drop
from tests.support.playing import play_on

ROOT = Path(__file__).parents[2]


def test_only_the_catalog_and_a_games_own_folders_name_it():
    files = [
        path
        for folder in ("spyhub", "accounts", "games", "templates", "static")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".js", ".css", ".html", ".txt")
    ]
    for game in catalog.LISTINGS:
        name = re.compile(game.replace("_", ".?"), re.IGNORECASE)
        naming = {p for p in files if game not in p.parts and name.search(p.read_text())}
        # A title may mention another game.
        assert {p for p in naming if not {*p.parts} & {*catalog.LISTINGS}} == {
            ROOT / "games/catalog.py"
        }


def test_the_guide_quotes_the_example_as_it_is():
    quoted = re.findall(r"```python\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text(), re.S)
    source = re.sub(r"\s+", " ", Path(dead_drop.__file__).read_text())
    assert quoted
    assert [code for code in quoted if re.sub(r"\s+", " ", code) not in source] == []


def test_a_module_that_cannot_be_imported_is_named(monkeypatch):
    monkeypatch.setenv("SPYHUB_EXTRA_GAMES", " json , no_such_game")
    with pytest.raises(ImproperlyConfigured, match="cannot import no_such_game"):
        environment.extra_games()


@pytest.mark.parametrize(
    ("listing", "complaint"),
    [
        (None, "has no LISTING"),
        (catalog.listing_of("black_spy"), "already a game"),
        (replace(dead_drop.LISTING, bots={}), "has no easy bot"),
    ],
)
def test_a_module_with_a_faulty_listing_is_refused(monkeypatch, listing, complaint):
    monkeypatch.setattr(dead_drop, "LISTING", listing)
    with pytest.raises(ImproperlyConfigured, match=complaint):
        extra_games.register_all([dead_drop.__name__])


def test_the_site_goes_on_without_a_game_that_was_taken_off(member, monkeypatch):
    ada = member("ada", cookie=True)
    with monkeypatch.context() as added:
        added.setitem(catalog.LISTINGS, "dead_drop", dead_drop.LISTING)
        table = ada.host("dead_drop", 2, visibility="public")
        table.do("bots", level="easy")
        table.do("start")
        assert play_on(table.table_id).ended
    assert ada.read("/me/tables")["items"] == []
    pages = ("/", "/players/ada", f"/tables/{table.table_id}")
    assert [ada.client.get(page, follow=True).status_code for page in pages] == [200, 200, 404]
