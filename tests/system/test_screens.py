"""A large screen's socket, and what it and other onlookers learn at night."""

import re

from tests.support.cluster.client import browser, first_choice
from tests.system.playing import start_ambassadors
from tests.system.sockets import all_watching, closing_code, opened, refusal_status


def paired_screen(url, host, table_id):
    """The headers with which the screen's browser would open its socket."""
    with browser(url) as http:
        page = http.get("/tv").raise_for_status().text
        code = re.search(r"\b[BCDFGHJKMNPQRSTVWXZ]{5}\b", page)[0]
        host.post(f"/tables/{table_id}/screens", code=code)
        return {"Cookie": f"screen={http.cookies['screen']}", "Origin": url}


def test_a_spys_pick_sends_no_frame_to_other_players_a_spectator_or_a_screen(site):
    players, spectator, url = site.players[:7], site.players[7], site.servers[-1].url
    table_id = start_ambassadors(players)
    headers = paired_screen(url, players[0], table_id)
    with (
        all_watching([*players, spectator], table_id) as sockets,
        opened(url, table_id, headers, kind="screens") as screen,
    ):
        spies = [socket for socket in sockets if socket.table["view"]["role"] == "spy"]
        outsiders = [socket for socket in (*sockets, screen) if socket not in spies]
        for spy in spies:
            spy.move()
        for spy in spies:
            spy.read_until(lambda spy=spy: len(spy.table["view"]["picks"]) == 2)

        # Frames keep their order, so any that a pick had sent would come before this one.
        players[0].post(f"/tables/{table_id}/advance")

        next_frames = [socket.read() for socket in outsiders]
    assert [frame["table"]["view"]["phase"] for frame in next_frames] == ["day"] * 7
    assert "picked" not in {event["type"] for frame in next_frames for event in frame["events"]}


def test_a_screen_cannot_act_and_its_socket_closes_when_it_is_unpaired(site):
    ada, *_ = players = site.players[:7]
    url, table_id = site.servers[-1].url, start_ambassadors(players)
    headers = paired_screen(url, ada, table_id)
    before = ada.table(table_id)

    with opened(url, table_id, headers, kind="screens") as screen:
        assert (screen.table["seat"], screen.table["view"]["role"]) == (None, None)
        refused = screen.ask({"type": "action", **first_choice(before)})
        assert (refused["status"], refused["code"]) == (403, "not_seated")
        assert ada.table(table_id) == before
        assert refusal_status(url, table_id, headers) == 401

        ada.request("DELETE", f"/tables/{table_id}/screens").raise_for_status()

        assert closing_code(screen) == 4401
    assert refusal_status(url, table_id, headers, kind="screens") == 401
