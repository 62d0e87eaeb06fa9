"""A site whose campaigns and scorepads were kept as JSON restores the same, and plays on."""

import json
from pathlib import Path

import pytest

from tests.fixtures.campaigns import scraping
from tests.support.cluster.client import browser
from tests.system.playing import submit
from tests.system.test_backups import on_postgres, succeeds  # noqa: F401

BACKUP = Path(scraping.__file__).with_name("e684cb9.backup")
STORED = json.loads(BACKUP.with_suffix(".json").read_text())
PADS = STORED["pads"]


@pytest.mark.parametrize("empty_site", ["unstarted", "on_postgres"])
def test_campaigns_and_scorepads_come_out_the_same_and_play_on(empty_site, request):
    site = request.getfixturevalue(empty_site)
    succeeds(site, "restore", BACKUP)
    site.add_server().start()
    with browser(site.url) as ada, browser(site.url) as ben, browser(site.url) as hana:
        for name, http in {"ada": ada, "ben": ben, "hana": hana}.items():
            http.cookies["sessionid"] = STORED["cookies"][name]
        check_unchanged(ada)
        check_past_games(ada, hana)
        play_on(ada, ben)


def standings(http, campaign=STORED["campaign"]):
    return http.get(f"/api/v1/campaigns/{campaign}/standings").json()["items"]


def comparable(path, export):
    """PostgreSQL lists a campaign's games in an order of its own."""
    if path.endswith(".csv"):
        return export
    campaign = json.loads(export)
    return campaign | {"games": sorted(campaign["games"])}


def check_unchanged(ada):
    for campaign, rows in STORED["standings"].items():
        assert standings(ada, campaign) == rows
    for path, text in STORED["exports"].items():
        assert comparable(path, ada.get(path).content.decode()) == comparable(path, text)
    for pad in PADS.values():
        assert scraping.pad_cells(ada.get(pad["url"]).text) == pad["cells"] != []
    night = ada.get(STORED["night"]["url"]).text
    assert scraping.seated_and_sitting_out(night) == STORED["night"]["names"]
    assert scraping.hidden_value(night, "shown") == STORED["night"]["draws"]


def check_past_games(ada, hana):
    """Of ada's eight confirmed paper matches, one is void. Hana claimed a place that played two."""
    own = ada.get("/me/games?opponent=ben").text
    assert own.count("on paper") == 7
    assert ada.get("/me/games?opponent=gran").text.count("on paper") == 1
    assert "voided" in ada.get("/me/games?opponent=cleo&game=black_spy").text
    assert hana.get("/me/games").text.count("on paper") == 2


def write_deal(http, pad, *scores):
    page = http.get(pad["url"]).text
    fields = {name: scraping.hidden_value(page, name) for name in ("version", "new_round")}
    fields |= {f"seat-{seat}": score for seat, score in enumerate(scores)}
    assert submit(http, pad["url"], **fields).status_code == 302


def play_on(ada, ben):
    def played():
        return next(row["played"] for row in standings(ada) if row["name"] == "ada")

    before = played()
    # From a page that was opened before the upgrade.
    submit(ben, STORED["report"]["url"], action="confirm", shown=STORED["report"]["shown"])
    assert played() == before + 1

    own = PADS["own, unfinished"]
    write_deal(ada, own, 60, 0, 0, 0)
    totals = scraping.pad_cells(ada.get(own["url"]).text)[-4:]
    assert totals == [str(int(own["cells"][-4]) + 60), *own["cells"][-3:]]

    while "wins</h2>" not in ada.get(PADS["unfinished"]["url"]).text:
        write_deal(ada, PADS["unfinished"], 60, 0, 0)
    match = STORED["unfinished_match"]
    submit(ben, match, action="confirm", shown=scraping.hidden_value(ben.get(match).text, "shown"))
    assert played() == before + 2

    submit(ada, STORED["corrected_match"], action="void", reason="Once more")
    assert played() == before + 1
    assert ada.get(STORED["corrected_match"]).text.count('class="paper entry"') == 4
