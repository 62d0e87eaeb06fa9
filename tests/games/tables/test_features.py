"""The tables hold what games other than Black Spy need, shown with the test-only game."""

from games.tables.models import Placing, Result
from tests.games.tables.fake_socket import Socket
from tests.support.api import refusal
from tests.support.playing import nothing_changes, play_on


def test_several_prompts_stand_at_once_and_are_answered_in_any_order(stakeout):
    ada, bob = stakeout(2)
    pick, signal = ada.look()["prompts"]
    bob.move()
    table = ada.move(prompt=signal["key"], choice=["flag", "lamp"])
    assert (table["prompts"], table["view"]["answers"]) == ([pick], [["flag", "lamp"]])


def test_a_secret_move_changes_nothing_for_others_and_sends_them_no_frame(stakeout, member, clock):
    ada, bob, moderator = stakeout(3, options={"moderated": True}, visibility="public")
    onlooker = member().at(ada.table_id)
    sockets = [Socket(ada.table_id, each.player.pk) for each in (ada, bob, moderator, onlooker)]
    before = bob.everything(), onlooker.everything()
    clock.skip(5)
    ada.move()
    ada.move()
    assert (bob.everything(), onlooker.everything()) == before
    # Each is sent one frame on connecting.
    assert [len(socket.frames()) for socket in sockets] == [2, 1, 2, 1]
    clock.run(35)
    assert bob.events(after=1) == [{"n": 2, "type": "dawn"}]


def test_teams_rank_one_or_two_and_a_moderator_has_no_rank(stakeout, clock):
    ada, *_others = stakeout(4, options={"moderated": True})
    sides = play_on(ada.table_id, clock=clock).match.state.sides
    ranks = [1 if side == sides[0] else 2 for side in sides] + [None]
    assert ada.look()["result"] == {"ranks": ranks, "scores": None, "reason": "tokens"}
    assert list(Placing.objects.order_by("seat").values_list("rank", flat=True)) == ranks
    assert Result.objects.get().teams
    assert ada.look("scorepad") == {"rounds": [{"number": 1, "scores": None}], "totals": None}


def test_a_moderator_pauses_and_resumes_alone(stakeout):
    host, _bob, moderator = stakeout(3, options={"moderated": True})
    assert host.do("pause")["status"] == "playing"
    assert moderator.do("pause")["status"] == "paused"
    assert moderator.do("resume")["status"] == "playing"


def test_a_race_refuses_what_is_too_soon_or_just_taken(stakeout, clock):
    ada, bob = stakeout(2)
    clock.run(40)
    clock.run(5)
    beaten = bob.action(choice=["film"])
    ada.move(choice=["film"])
    clock.skip(0.4)
    with nothing_changes():
        assert refusal(bob.post("actions", **beaten)) == (409, "choice_gone")
        hasty = ada.post("actions", **ada.action())
    assert refusal(hasty) == (429, "too_soon")
    assert (hasty["Retry-After"], hasty.json()["retry_after"]) == ("1", 0.6)
    bob.do("actions", **beaten | {"choice": ["key"]})
    clock.skip(0.6)
    assert ada.move()["status"] == "finished"


def test_two_timers_run_at_once_each_to_its_own_deadline(stakeout, clock):
    ada, _bob = stakeout(2)
    for seconds in (40, 5, 10, 4):
        clock.run(seconds)
    assert ada.look()["view"]["tokens"] == ["key", "map"]
    clock.run(1)
    assert ada.look()["status"] == "finished"


def test_an_essential_timer_runs_at_an_untimed_table(stakeout, clock):
    ada, _bob = stakeout(2, clock="untimed")
    assert ada.look()["deadline"] is None
    assert ada.do("advance")["timer"] == {"name": "dawn", "seconds": 5}
    clock.run(5)
    clock.run(9999)
    assert (ada.look()["view"]["phase"], ada.look()["deadline"]) == ("day", None)


def test_the_rules_silence_chat_and_pick_its_channel(stakeout, clock):
    ada, bob = stakeout(2)
    with nothing_changes():
        assert refusal(ada.post("messages", text="Psst")) == (403, "silence")
    clock.run(40)
    assert ada.do("messages", text="Ours")["channel"] in ("east", "west")
    assert (ada.heard(), bob.heard()) == (["Ours"], [])


def test_with_two_seats_the_other_wins_a_resignation(stakeout):
    ada, _bob = stakeout(2)
    assert ada.do("resign")["result"] == {"ranks": [2, 1], "scores": None, "reason": "resigned"}
