"""Requests that arrive in the same instant, on SQLite and on PostgreSQL across two servers."""

from dataclasses import replace
from functools import partial

from tests.support.cluster.client import first_choice, open_table, start_table
from tests.system.playing import at_once, deadline_of, move, seats_in, sleep_past
from tests.system.sockets import all_watching


def two_tabs(site, player):
    return [replace(player, url=site.servers[index].url) for index in (0, -1)]


def test_eight_people_joining_four_seats_at_once_get_one_seat_each(site):
    host = site.players[0]
    table_id = open_table(host, 4, sit=False)
    joiners = [*two_tabs(site, host), *site.players[1:]]

    answers = at_once(*(partial(p.request, "POST", f"/tables/{table_id}/join") for p in joiners))

    assert {answer.status_code for answer in answers} == {200, 409}
    seated = {
        (player.token, answer.json()["seat"])
        for player, answer in zip(joiners, answers, strict=True)
        if answer.status_code == 200
    }
    assert sorted(seat for _token, seat in seated) == [0, 1, 2, 3]
    assert len({player["name"] for player in host.table(table_id)["players"]}) == 4


def test_all_seats_passing_in_the_same_instant_are_all_accepted(site):
    players = site.players[:6]
    table_id = start_table(players)

    answers = at_once(*(partial(p.act, table_id, first_choice(p.table(table_id))) for p in players))

    assert [answer.status_code for answer in answers] == [200] * 6
    assert players[0].table(table_id)["view"]["phase"] == "play"


def test_of_two_tabs_playing_different_cards_one_is_applied_and_both_agree(site):
    players = site.players[:3]
    table_id = start_table(players)
    for player in players:
        table = move(player, table_id)
    leader = players[table["view"]["turn"]]
    prompt = leader.table(table_id)["prompts"][0]
    cards, tabs = prompt["from"][:2], two_tabs(site, leader)
    actions = [{"id": card, "prompt": prompt["key"], "choice": [card]} for card in cards]

    with all_watching(tabs, table_id) as sockets:
        answers = at_once(
            *(partial(tab.act, table_id, a) for tab, a in zip(tabs, actions, strict=True))
        )
        statuses = [answer.status_code for answer in answers]
        assert sorted(statuses) == [200, 409]
        table = leader.table(table_id)
        assert [play["card"] for play in table["view"]["trick"]] == [cards[statuses.index(200)]]
        for socket in sockets:
            socket.catch_up_with(table)


def test_a_move_sent_many_times_at_once_is_applied_once(site):
    ada, *_ = players = site.players[:3]
    table_id = start_table(players)
    action = first_choice(ada.table(table_id))

    answers = at_once(*(partial(tab.act, table_id, action) for tab in two_tabs(site, ada) * 3))

    assert [answer.status_code for answer in answers] == [200] * 6
    assert seats_in(ada.events(table_id), "passed") == [0]


def test_a_move_that_meets_its_own_timeout_is_applied_or_refused_but_never_both(site):
    players = site.players[:6]
    table_id = start_table(players, clock={"pass": 2})
    tables = [player.table(table_id) for player in players]

    def pass_at_the_deadline(seat, offset):
        # On a slow machine, the time may have run out before the table could be fetched.
        if tables[seat]["view"]["phase"] != "pass":
            return 409
        sleep_past(deadline_of(tables[seat]), offset)
        return players[seat].act(table_id, first_choice(tables[seat])).status_code

    offsets = (-0.2, -0.08, -0.04, -0.02, -0.01, 0.005)
    statuses = at_once(*(partial(pass_at_the_deadline, *pair) for pair in enumerate(offsets)))

    events = players[0].events(table_id)
    assert set(statuses) <= {200, 409}
    assert statuses[-1] == 409
    assert sorted(seats_in(events, "passed")) == list(range(6))
    assert seats_in(events, "timed_out") == [s for s in range(6) if statuses[s] == 409]
