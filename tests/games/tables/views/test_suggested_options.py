"""The options that a table begins with in the pages, which differ from the API's defaults."""

import pytest

from tests.games.tables.screen import Tv
from tests.support.api import accepted
from tests.support.playing import play_on


def _at(host, response):
    return host.at(response.url.removeprefix("/tables/"))


def _hosted(host, game):
    return _at(host, host.client.post(f"/games/{game}/play", {"against": "friends"}))


def _paired(host, game):
    return _at(host, host.client.post("/pair", {"game": game, "code": Tv().code}))


def _lineup_after(host, **settings):
    return accepted(host.patch(**settings))["options"]["lineup"]


@pytest.mark.parametrize("open_table", [_hosted, _paired])
def test_infiltration_begins_on_recon_until_the_host_chooses_as_printed(guest, open_table):
    host = open_table(guest(), "infiltration")
    assert host.look()["options"]["variant"] == "recon"

    accepted(host.patch(options={"variant": "classic"}))
    host.do("bots", level="easy")

    assert host.do("start")["options"]["variant"] == "classic"


def test_the_api_keeps_the_printed_rules(guest):
    assert guest().host("infiltration", 2).look()["options"]["variant"] == "classic"
    assert _lineup_after(guest().host("ambassadors", 7), seats=12) == "classic"


def test_the_line_up_is_balanced_from_twelve_players_not_counting_a_moderator(guest):
    host = _hosted(guest(), "ambassadors")

    lineups = [_lineup_after(host, seats=seats) for seats in (11, 12, 11, 12)]

    assert lineups == ["classic", "balanced"] * 2
    assert _lineup_after(host, options={"moderator": "random"}) == "classic"
    assert _lineup_after(host, seats=13) == "balanced"


@pytest.mark.parametrize("chosen", ["classic", "balanced"])
def test_the_hosts_choice_of_line_up_holds_at_any_size(guest, chosen):
    host = _hosted(guest(), "ambassadors")
    accepted(host.patch(options={"lineup": chosen}))

    assert {_lineup_after(host, seats=seats) for seats in (12, 8, 20)} == {chosen}


@pytest.mark.parametrize(("leavers", "played"), [(0, "balanced"), (1, "classic")])
def test_a_room_gets_the_line_up_for_those_who_play(guest, leavers, played):
    host = _paired(guest(), "ambassadors")

    lineups = [guest().at(host.table_id).do("join")["options"]["lineup"] for _guest in range(11)]
    for number in range(1, 1 + leavers):
        accepted(host.send("DELETE", f"{host.path}/seats/{number}"))

    assert lineups == ["classic"] * 10 + ["balanced"]
    assert host.do("start")["options"]["lineup"] == played


def test_a_rematch_still_follows_the_number_of_players(guest):
    host = _hosted(guest(), "ambassadors")
    accepted(host.patch(options={"rounds": 1}))
    for _bot in range(6):
        host.do("bots", level="easy")
    host.do("start")
    play_on(host.table_id)

    again = host.at(host.do("rematch")["id"])

    assert _lineup_after(again, seats=12) == "balanced"


@pytest.mark.parametrize(("fixed", "played"), [("", "recon"), ('"classic"', "classic")])
def test_a_campaigns_table_follows_the_suggestion_unless_its_option_is_fixed(club, fixed, played):
    season = club(2, games=["infiltration"])
    host = season.organiser
    season.open(host, "settings").press("save", {"infiltration-variant": fixed})

    opened = host.client.post(season.url("table"), {"game": "infiltration"})

    assert _at(host, opened).look()["options"]["variant"] == played
