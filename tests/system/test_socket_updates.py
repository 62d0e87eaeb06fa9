"""What a socket is sent."""

import re
from concurrent.futures import ThreadPoolExecutor

from tests.support.cluster.client import open_table, start_table
from tests.system.playing import move, play_all_out
from tests.system.sockets import all_watching, move_and_tell_all, watching

CARD = re.compile(r"(?:red|blue|green|yellow|black)-\d+[a-f]?")


def test_the_first_frame_holds_the_events_above_after_and_none_without_it(embedded):
    ada, *_ = players = embedded.players[:3]
    table_id = start_table(players)
    move(ada, table_id)
    table, events = ada.table(table_id), ada.events(table_id)
    assert len(events) > 3

    for after, backlog in ((None, []), (0, events), (2, events[2:]), (len(events), []), (999, [])):
        with watching(ada, table_id, after) as socket:
            assert socket.frames == [{"type": "table", "table": table, "events": backlog}]


def test_every_live_frame_equals_a_fresh_fetch(site):
    viewers = site.players[:4]
    table_id = start_table(viewers[:3])
    with all_watching(viewers, table_id) as sockets:
        for _ in range(8):
            move_and_tell_all(sockets)
            assert [s.table for s in sockets] == [viewer.table(table_id) for viewer in viewers]
        assert [s.events for s in sockets] == [viewer.events(table_id) for viewer in viewers]


def test_a_viewer_who_keeps_reconnecting_mid_game_gets_no_gap_or_repeat(site):
    *players, spectator = site.players[:4]
    table_id = start_table(players)
    events, status = [], "playing"
    with all_watching(players, table_id) as sockets, ThreadPoolExecutor(1) as thread:
        game = thread.submit(play_all_out, sockets)
        while status != "finished":
            with watching(spectator, table_id, after=len(events)) as socket:
                socket.read_until(lambda: len(socket.frames) == 3 or socket.table["result"])
            events += socket.events
            status = socket.table["status"]
        game.result()

    assert events == spectator.events(table_id)
    assert [event["n"] for event in events] == list(range(1, len(events) + 1))


def test_no_frame_holds_the_seed_or_a_card_that_its_viewer_may_not_know(site):
    viewers = site.players[:4]
    table_id = start_table(viewers[:3])
    with all_watching(viewers, table_id) as sockets:
        play_all_out(sockets)
    record = viewers[0].get(f"/tables/{table_id}/record")
    recorded = [event for step in record["steps"] for event in step["events"]]
    dealt, received = (
        [*(event["data"]["cards"] for event in recorded if event["type"] == kind), []]
        for kind in ("hand_dealt", "cards_received")
    )

    for seat, socket in enumerate(sockets):
        known = set(dealt[seat])
        for raw, frame in zip(socket.raw, socket.frames, strict=True):
            for event in frame.get("events", ()):
                if event["type"] == "play_started":
                    known.update(received[seat])
                elif event["type"] == "card_played":
                    known.add(event["card"])
                elif event["type"] == "dealer_drawn":
                    # Drawn face up from another shuffle, so each may be named once.
                    for drawn in CARD.findall(str(event)):
                        raw = raw.replace(f'"{drawn}"', "", 1)
            assert set(CARD.findall(raw)) <= known
            assert record["seed"] not in raw
        assert len(known) == 60


def test_spectators_hear_players_but_reach_them_only_after_the_game(site):
    ada, _, _, spectator, _ = viewers = site.players[:5]
    table_id = start_table(viewers[:3])
    chat = f"/tables/{table_id}/messages"
    with all_watching(viewers, table_id) as sockets:
        spectator.post(chat, text="she has the star")
        line = ada.post(chat, text="good luck")
        play_all_out(sockets)
        spectator.post(chat, text="well played")
        for socket in sockets:
            socket.read_until(lambda socket=socket: "well played" in socket.said)

    for seated in sockets[:3]:
        assert seated.said == ["good luck", "well played"]
        assert seated.of_type("message")[0] == {"type": "message", "message": line}
    for unseated in sockets[3:]:
        assert unseated.said == ["she has the star", "good luck", "well played"]


def test_a_spectator_who_takes_a_seat_is_shown_that_seat_from_its_first_event(site):
    ada, ben, cleo = site.players[:3]
    table_id = open_table(ada, 3)
    with watching(ben, table_id, 0) as socket:
        assert socket.table["seat"] is None
        for player in (ben, cleo):
            player.post(f"/tables/{table_id}/join")
        ada.post(f"/tables/{table_id}/start")
        socket.catch_up_with(ben.table(table_id))

        assert (socket.table["seat"], len(socket.table["view"]["hand"])) == (1, 20)
        assert socket.events == ben.events(table_id)
        socket.move()
