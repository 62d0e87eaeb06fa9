from itertools import pairwise

import pytest

from games import catalog
from games.engine.record import verify
from games.engine.steps import Move
from games.tables import storage
from games.tables.services import time_off
from tests.support.api import accepted, refusal
from tests.support.playing import play_on, random_move
from tests.support.slow_games import DAY, HOUR, books, has_email, sleeps


def queue(visitor, choice):
    body = {"prompt": visitor.look()["coming"]["key"], "choice": choice}
    return visitor.send("PUT", f"{visitor.path}/queue", body)


def last_move(visitor):
    return [event for event in visitor.events() if event["type"] == "card_played"][-1]


@pytest.mark.parametrize("legal", [True, False])
def test_a_queued_card_is_played_if_it_is_legal_and_dropped_if_not(seated, clock, legal):
    players = seated(clock="slow")
    for player in players:
        player.move()
    while True:
        turn = players[0].look()["view"]["turn"]
        leader, follower = players[turn], players[(turn + 1) % 3]
        table, action = storage.load(leader.table_id), leader.action()
        after, _events = table.match.after(
            Move(0, turn, action["prompt"], tuple(action["choice"])), table.chance
        )
        allowed = [card for each in after.prompts((turn + 1) % 3) for card in each.offered]
        cards = [card for card in follower.look()["view"]["hand"] if (card in allowed) == legal]
        if allowed and cards:
            break
        leader.move()
    before = leader.everything()
    assert accepted(queue(follower, cards[:1]))["queued"] == {"type": "play", "choice": cards[:1]}
    assert leader.everything() == before
    leader.move()
    clock.run(2)
    assert (last_move(leader)["card"] == cards[0]) == legal
    assert follower.look()["queued"] is None


def test_a_queued_move_can_be_taken_back_and_must_be_on_offer(seated, clock):
    ada, ben = seated(2, game="infiltration", options={"black": 0}, clock="slow")
    clock.run(DAY)
    assert refusal(queue(ben, ["a1-h8"])) == (422, "not_offered")
    accepted(queue(ben, ben.look()["coming"]["from"][:1]))
    accepted(ben.send("DELETE", f"{ben.path}/queue"))
    ada.move()
    clock.run(HOUR)
    assert ben.look()["prompts"]


@pytest.mark.parametrize("game", catalog.LISTINGS)
def test_every_game_has_moves_to_queue_and_its_record_still_verifies(seated, clock, game):
    about = catalog.listing_of(game).about
    players = seated(
        about.usual_seats, game=game, clock="slow", options=about.quick_options | about.slow_options
    )
    table_id, waiting = players[0].table_id, []
    while not waiting:
        table = play_on(table_id, 1, clock, random_move)
        waiting = [each for each in players if each.look()["coming"]]
        if table.ended:
            players = seated(about.usual_seats, game=game, clock="slow", options=table.options)
            table_id = players[0].table_id
    for player in waiting:
        coming = player.look()["coming"]
        accepted(queue(player, coming["from"][: coming["choose"]]))
    play_on(table_id, clock=clock, choose=random_move)
    verify(players[0].look("record"), catalog.rules_of)


def test_a_forced_move_comes_unannounced_at_a_waking_hour_and_only_if_asked_for(
    slow_table, timeline
):
    players = slow_table("ada", "ben", "cleo", options={"deals": 1})
    play_on(players[0].table_id, 3 + 57)
    turn = players[0].look()["view"]["turn"]
    forced, following = players[turn], players[(turn + 1) % 3]
    timeline.until("2027-03-08 23:30")
    has_email(forced)
    sleeps(forced)
    before = following.everything()
    accepted(forced.send("PUT", f"{forced.path}/forced", {"play": True}))
    assert forced.read("/me/turns")["items"] == []
    timeline.until("2027-03-09 07:00")
    assert following.everything() == before
    timeline.until("2027-03-09 20:00")
    assert last_move(following)["seat"] == turn
    assert (following.look()["view"]["turn"], timeline.mail()) == ((turn + 1) % 3, [])


def test_a_forced_move_takes_about_as_long_as_the_players_own(slow_table, timeline):
    players = slow_table("ada", "ben", "cleo", options={"deals": 1})
    for _move in range(3 + 57):
        timeline.clock.skip(3 * HOUR)
        play_on(players[0].table_id, 1)
    for player in players:
        accepted(player.send("PUT", f"{player.path}/forced", {"play": True}))
    timeline.wait(DAY)
    times = [step["at"] / 3_600_000 for step in players[0].look("record")["steps"][-4:]]
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert all(2.1 <= gap <= 3.9 for gap in gaps)
    assert len(set(gaps)) == 3


def test_a_forced_move_is_in_time_when_a_holiday_ends_early(slow_table, timeline):
    players = slow_table("ada", "ben", "cleo", options={"deals": 1})
    play_on(players[0].table_id, 3 + 57)
    forced = players[players[0].look()["view"]["turn"]]
    books(forced, "2027-03-08", "2027-03-28")
    accepted(forced.send("PUT", f"{forced.path}/forced", {"play": True}))
    time_off.end_holiday(forced.player.holidays.get())
    timeline.wait(DAY - 1)
    assert last_move(forced)["seat"] == forced.look()["seat"]
