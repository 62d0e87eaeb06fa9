"""Tables from the start to the rematch."""

from games.catalog import rules_of
from games.engine.record import verify
from games.tables.models import Placing, Result, ScoreLine
from tests.support.api import refusal
from tests.support.playing import nothing_changes, play_on, run_due_jobs

ONE_DEAL = {"deals": 1}


def test_a_wrong_move_is_refused_and_changes_nothing(seated, member):
    ada, bob, _cy = seated()
    action = ada.action()
    cards = action["choice"]
    with nothing_changes():
        for change, expected in [
            ({"prompt": "old"}, (409, "prompt_gone")),
            ({"choice": cards[:2]}, (422, "wrong_count")),
            ({"choice": cards[:1] * 3}, (422, "repeated_choice")),
            ({"choice": bob.action()["choice"]}, (422, "not_offered")),
            ({"choice": [1, 2, 3]}, (422, "invalid")),
            ({"id": "x" * 65}, (422, "invalid")),
            ({"seat": 1}, (422, "unknown_field")),
        ]:
            assert refusal(ada.post("actions", **action | change)) == expected
        assert refusal(member().at(ada.table_id).post("actions", **action)) == (403, "not_seated")
        assert refusal(ada.get("record"))[0] == 409
        assert refusal(ada.post("advance")) == (409, "timed")
        assert refusal(bob.post("advance")) == (403, "not_host")
        assert refusal(ada.post("rematch"))[0] == 409
    assert refusal(ada.host().post("actions", **action)) == (409, "not_started")


def test_an_id_applies_once_for_its_seat_even_after_the_game(seated):
    ada, bob, _cy = seated(options=ONE_DEAL)
    action = ada.action(id="same")
    first = ada.do("actions", **action)
    assert ada.do("actions", **action) == first
    assert bob.move(id="same")["view"]["passed"] == [True, True, False]
    play_on(ada.table_id)
    with nothing_changes():
        assert ada.do("actions", **action)["status"] == "finished"
        assert refusal(ada.post("actions", **action | {"id": "new"})) == (409, "finished")


def test_each_viewers_events_are_numbered_without_gaps(seated, member):
    ada, *_others = seated()
    play_on(ada.table_id, 5)
    for visitor in (ada, member().at(ada.table_id)):
        events = visitor.events()
        assert [event["n"] for event in events] == list(range(1, visitor.look()["cursor"] + 1))
        for after in range(len(events) + 2):
            assert visitor.events(after) == events[after:]


def test_a_finished_game_has_a_scorepad_result_rows_and_a_record(seated):
    ada, bob, cy = seated(options={"deals": 2}, start=False)
    bob.do("join", entropy="bob's")
    commitment = ada.do("start", entropy="ada's")["commitment"]
    play_on(ada.table_id, 70)
    assert [line["number"] for line in ada.look("scorepad")["rounds"]] == [1]
    play_on(ada.table_id)
    result, scorepad = ada.look()["result"], ada.look("scorepad")
    assert scorepad["totals"] == result["scores"]
    lines = ScoreLine.objects.order_by("round__number", "seat").values_list("score", flat=True)
    assert list(lines) == [score for line in scorepad["rounds"] for score in line["scores"]]
    placings = Placing.objects.order_by("seat").values_list("player__name", "rank", "score")
    names = [ada.name, bob.name, cy.name]
    assert list(placings) == list(zip(names, result["ranks"], result["scores"], strict=True))
    assert Result.objects.get().rated
    record = verify(cy.look("record"), rules_of)
    assert (record.commitment, record.entropy) == (commitment, ["", "bob's", "", "ada's"])


def test_a_bot_plays_on_for_a_leaver_who_ranks_last(seated):
    ada, bob, _cy = seated(options=ONE_DEAL)
    action = ada.action()
    table = ada.do("resign")
    assert (table["players"][0]["bot"], table["prompts"], table["host"]["seat"]) == (True, [], 1)
    assert refusal(ada.post("actions", **action)) == (409, "resigned")
    play_on(ada.table_id)
    assert bob.look()["result"]["ranks"][0] == 3
    assert Result.objects.get().rated


def test_players_hear_spectators_only_after_the_game(seated, member):
    ada, *_others = seated(options=ONE_DEAL)
    onlooker = member().at(ada.table_id)
    assert ada.do("messages", text="Hello")["seat"] == 0
    aside = onlooker.do("messages", text="Psst")
    assert (ada.heard(), onlooker.heard()) == (["Hello"], ["Hello", "Psst"])
    assert refusal(ada.get(f"messages?after={aside['id']}")) == (422, "unknown_message")
    play_on(ada.table_id)
    assert ada.heard() == ["Hello", "Psst"]
    assert "Hello" not in ada.get("record").text


def test_a_message_must_show_something(seated):
    ada, *_others = seated()
    invisible = ("\u200b", "\ufeff \u2060", "\u3164", "\u2800", "\ufe0f", "\u200e\x07")
    with nothing_changes():
        for text in invisible:
            assert refusal(ada.post("messages", text=text)) == (422, "blank_message")
        for text in ("", " \n", "x" * 1001, "a\0"):
            assert refusal(ada.post("messages", text=text)) == (422, "invalid")
    visible = ["?", "می\u200cروم", "🕵\ufe0f\u200d♀\ufe0f", "\U0001fae8", "x" * 1000]
    for text in visible:
        ada.do("messages", text=text)
    assert ada.heard() == visible


def test_resigning_twice_changes_nothing_and_needs_a_seat_in_a_running_game(seated, member):
    ada, bob, _cy = seated(options=ONE_DEAL)
    ada.do("resign")
    with nothing_changes():
        ada.do("resign")
        assert refusal(member().at(ada.table_id).post("resign")) == (403, "not_seated")
    play_on(ada.table_id)
    assert refusal(bob.post("resign")) == (409, "finished")


def test_the_bots_finish_a_paused_game_that_everyone_has_left(seated):
    ada, bob = seated(2, bots=["easy"], options=ONE_DEAL)
    ada.do("pause")
    ada.do("resign")
    bob.do("resign")
    run_due_jobs()
    assert ada.look()["result"]["ranks"] == [2, 2, 1]


def test_my_tables_puts_those_awaiting_me_first(seated):
    ada, *_others = seated()
    newer = ada.host()
    assert [t["id"] for t in ada.read("/me/tables")["items"]] == [ada.table_id, newer.table_id]
    ada.move()
    assert [t["id"] for t in ada.read("/me/tables")["items"]] == [newer.table_id, ada.table_id]


def test_the_speed_of_bots_is_set_only_when_playing_them_alone(seated, clock, settings):
    settings.BOT_PAUSE = 1
    [ada] = seated(1, bots=["easy"] * 2, start=False)
    ada.do("speed", speed="slow")
    ada.do("start")
    for passed in (False, True):
        clock.run(1)
        assert ada.look()["view"]["passed"] == [False, passed, passed]
    assert refusal(seated()[0].post("speed", speed="fast")) == (403, "not_alone")


def test_a_rematch_is_one_new_table_with_the_same_settings_and_bots(seated):
    ada, bob = seated(2, bots=["easy"], options=ONE_DEAL)
    play_on(ada.table_id)
    offered, joined = bob.do("rematch"), ada.do("rematch")
    assert offered["id"] == joined["id"] == ada.look()["rematch"]
    assert (offered["hosting"], joined["options"]) == (True, ONE_DEAL)
    assert [player["level"] for player in joined["players"]] == [None, "easy", None]


def test_a_host_who_did_not_sit_stays_unseated_at_the_rematch(seated):
    [host] = seated(1, bots=["easy"] * 3, seats=3, sit=False, options=ONE_DEAL)
    run_due_jobs()
    table = host.do("rematch")
    assert (table["seat"], len(table["players"])) == (None, 3)


def test_a_newcomer_may_join_a_rematch_but_not_offer_one(seated, member):
    ada, _bob, _cy = seated(options=ONE_DEAL)
    newcomer = member().at(ada.table_id)
    play_on(ada.table_id)
    assert refusal(newcomer.post("rematch")) == (403, "not_seated")
    offered, joined = ada.do("rematch"), newcomer.do("rematch")
    assert (joined["id"], joined["seat"]) == (offered["id"], 1)


def test_a_rematch_that_its_host_has_left_can_be_offered_again(seated):
    ada, bob, _cy = seated(options=ONE_DEAL)
    play_on(ada.table_id)
    left = ada.at(ada.do("rematch")["id"]).do("resign")
    again = bob.do("rematch")
    assert (left["status"], again["status"], again["hosting"]) == ("abandoned", "open", True)
    assert ada.look()["rematch"] == again["id"] != left["id"]
