from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from accounts.models import AuditEntry, Preferences, User
from games import catalog
from games.engine.record import verify
from games.moderation.models import Appeal, Sanction
from games.privacy import deletion
from games.ratings import rebuilding, updates
from games.tables.models import Message
from tests.games.ratings.results import everything_derived, new_players, result_of
from tests.support.api import refusal
from tests.support.moderation import Desk, report
from tests.support.pages import page
from tests.support.playing import play_on, random_move, run_due_jobs

DAY = 24 * 3600


def leaders(caller):
    return [line["name"] for line in caller.read("/leaderboards/infiltration")["items"]]


def test_a_hidden_message_goes_for_everyone_and_comes_back(logged_in_table, moderator):
    ada, bob, _cleo = logged_in_table()
    case = report(ada, "message", message=bob.do("messages", text="Rude")["id"])
    moderator.on_case(case, "impose", kind="hide", message=Message.objects.get().pk, reason="Rude")
    assert (ada.heard(), bob.heard(), ada.look()["chat_edits"]) == ([], [], 1)
    moderator.undo(Sanction.objects.get(), bob)
    assert ada.heard() == ["Rude"]


def test_mutes_overlap_and_run_out(seated, moderator, clock):
    ada, *_others = seated(clock="untimed")
    moderator.impose("mute", ada, hours=1)
    moderator.undo(moderator.impose("mute", ada), ada)
    assert refusal(ada.post("messages", text="Hello")) == (403, "muted")
    ada.move()
    clock.skip(3601)
    ada.do("messages", text="Hello")


def test_a_rename_reaches_seats_and_chat_and_the_old_name_still_logs_in(member, moderator, client):
    rude = member("Rudeword", password="a long quiet night").host()
    rude.do("messages", text="Hello")
    sanction = moderator.impose("rename", rude)
    assert b"Rudeword" not in b"".join(rude.everything())
    assert rude.look()["players"][0]["name"] == sanction.new_name
    taken = client.post("/accounts/signup/", {"username": "rudeword", "password1": "a long night"})
    assert "is taken" in taken.text
    login = {"login": "Rudeword", "password": "a long quiet night"}
    assert client.post("/accounts/login/", login).status_code == 302
    moderator.undo(sanction, rude)
    assert rude.look("messages")["items"][0]["name"] == "Rudeword"


def test_a_guest_is_renamed_at_their_table(guest, moderator):
    sam = guest("Rudeword").host()
    moderator.impose("rename", sam, new_name="Sam")
    assert sam.look()["players"][0]["name"] == "Sam"


@pytest.mark.parametrize("game", catalog.LISTINGS)
def test_a_suspended_player_loses_their_seat_to_a_bot_and_takes_the_loss(seated, clock, game):
    about = catalog.listing_of(game).about
    bots = ["easy"] * (about.usual_seats - 2)
    ada, bob = seated(2, bots=bots, game=game, options=about.quick_options, clock="untimed")
    waiting = ada.host()
    call_command("suspend", ada.name.upper(), reason="Cheating")
    assert refusal(ada.get()) == refusal(ada.send("GET", "/tables")) == (403, "suspended")
    assert bob.at(waiting.table_id).look()["status"] == "abandoned"
    assert (bob.look()["players"][0]["bot"], bob.look()["hosting"]) == (True, True)

    play_on(ada.table_id, clock=clock, choose=random_move)
    record = bob.look("record")
    assert record["result"]["ranks"][0] == max(record["result"]["ranks"]) > 1
    verify(record, catalog.rules_of)


def test_a_suspension_that_runs_out_gives_the_seat_back(seated, clock):
    ada, bob, _cleo = seated(clock="untimed")
    call_command("suspend", ada.name, reason="Cool off", days=2)
    clock.run(DAY)
    assert refusal(ada.get()) == (403, "suspended")
    clock.run(DAY + 1)
    assert ada.look()["players"][0] == bob.look()["players"][0] | {"bot": False, "away": None}
    assert [event["type"] for event in bob.events()][-1] == "returned"


@pytest.mark.parametrize("wrong", [{"days": 0}, {"days": float("nan")}, {"reason": " "}, {}])
def test_the_command_refuses_what_makes_no_sense(member, wrong):
    member("ada")
    with pytest.raises(CommandError):
        call_command("suspend", "ada" if wrong else "nobody", **{"reason": "Why"} | wrong)
    assert not Sanction.objects.exists()


def test_one_appeal_is_heard_by_another_moderator(member, moderator, admin):
    ada = member(cookie=True)
    url = moderator.impose("suspend", ada).get_absolute_url()
    assert "You are suspended" in page(ada, "/campaigns")
    page(ada, url, text="It was my cat")
    assert "appealed or reversed already" in page(ada, url, text="And my dog")
    case = Appeal.objects.get().case
    assert "another moderator must" in moderator.on_case(case, "reject", reason="No")
    admin.on_case(case, "reject", reason="Cats cannot type")
    assert "Cats cannot type" in page(ada, "/notices")
    assert refusal(ada.send("GET", "/tables")) == (403, "suspended")


def test_an_excluded_player_is_off_the_boards_and_keeps_what_they_earn(seated, moderator):
    ada, bob = seated(2, game="infiltration")
    bob.do("resign")
    run_due_jobs()
    sanction = moderator.impose("unrank", ada)
    updates.count(result_of([ada.player, bob.player], game="infiltration"))
    assert leaders(bob) == [bob.name]
    assert ada.name not in moderator.read("/leaderboards/overall")
    kept_up = everything_derived()
    rebuilding.rebuild()
    assert everything_derived() == kept_up
    moderator.undo(sanction, ada)
    assert bob.read("/leaderboards/infiltration")["items"][0]["games"] == 2
    assert leaders(bob) == [ada.name, bob.name]


def test_voiding_a_game_is_as_if_it_had_never_been_rated_or_scored(club, moderator):
    season = club(2)
    ada, bob = season.table(season.people)
    bob.do("resign")
    run_due_jobs()
    updates.count(result_of([bob.player, *new_players(1, "third")], game="infiltration"))
    counted = everything_derived()
    sanction = moderator.impose("void", ada, table=ada.table_id, reason="Thrown")
    run_due_jobs()
    assert (ada.read(f"/players/{ada.name}")["ratings"], season.points()) == ({}, [0, 0])
    assert ada.read(f"/players/{bob.name}")["ratings"]["infiltration"]["rating"] > 1500
    assert "Voided by a moderator: “Thrown”" in season.read(bob, "ledger")
    assert "voided one of your games" in page(bob, "/notices")
    assert "no result to void" in moderator.attempt("void", ada, table=ada.table_id)

    moderator.undo(sanction, ada)
    run_due_jobs()
    assert (everything_derived(), season.points()) == (counted, [100, 0])


def test_a_closed_game_keeps_its_secrets_while_it_can_be_reopened(seated, moderator, clock):
    ada, bob, _cleo = seated(clock="slow")
    action = ada.action()
    sanction = moderator.impose("close", ada, table=ada.table_id)
    clock.run(6 * DAY)
    for refused in (ada.post("actions", **action), ada.post("resume"), ada.get("record")):
        assert refusal(refused) == (409, "closed")
    assert refusal(bob.post("messages", text="Hello")) == (409, "closed")
    moderator.undo(sanction, ada)
    ada.do("actions", **action)

    sanction = moderator.impose("close", ada, table=ada.table_id)
    clock.run(7 * DAY + 1)
    assert (ada.look()["status"], ada.look()["result"]) == ("abandoned", None)
    verify(ada.look("record"), catalog.rules_of)
    assert "its secrets are out" in moderator.undo(sanction, ada)


def test_an_open_table_closes_at_once_and_reopens(member, moderator):
    ada = member().host(visibility="public")
    sanction = moderator.impose("close", ada, table=ada.table_id)
    assert (ada.look()["status"], ada.read("/tables")["items"]) == ("abandoned", [])
    moderator.undo(sanction, ada)
    assert ada.look()["status"] == "open"


def test_moderators_do_not_act_on_staff_or_on_their_own_games(member, moderator, admin):
    peer = member(cookie=True, is_staff=True)
    assert "Only an admin" in moderator.attempt("suspend", peer)
    assert "nobody to an admin" in moderator.attempt("suspend", admin.caller)
    own = peer.host()
    rival = member().at(own.table_id)
    rival.do("join")
    assert "leave it to another" in Desk(peer).attempt("close", rival, table=own.table_id)
    assert "required" in moderator.attempt("warn", rival, reason="  ")
    assert not Sanction.objects.exists()
    admin.impose("suspend", peer)
    assert "You are suspended" in page(peer, "/desk")


def test_every_use_of_power_is_logged_and_the_log_cannot_be_edited(club, moderator):
    season = club(3)
    organiser, bob, _cleo = season.people
    season.post(organiser, "members", "ban", member=season.place_of(bob).pk)
    moderator.undo(moderator.impose("warn", bob), bob)
    call_command("suspend", bob.name, reason="From afar")
    assert list(
        AuditEntry.objects.order_by("pk").values_list("actor__name", "action", "reason")
    ) == [
        (organiser.name, "ban member", ""),
        ("mod", "warn", "Why"),
        ("mod", "undo warn", "A mistake"),
        (None, "suspend", "From afar"),
    ]
    assert "From afar" in moderator.read("/desk/log")
    entries = AuditEntry.objects.all()
    for edit in (entries.delete, entries[0].delete, lambda: entries.update(reason="")):
        with pytest.raises(TypeError):
            edit()


def test_a_moderator_does_not_suspend_their_own_opponent(logged_in_table):
    ada, bob, _cleo = logged_in_table()
    User.objects.filter(player=ada.player).update(is_staff=True)
    assert "You are playing them" in Desk(ada).attempt("suspend", bob)


def test_a_sanction_on_someone_who_has_become_an_admin_can_be_undone(member, admin):
    ada = member().host()
    sanction = admin.impose("mute", ada)
    admin.on_player(ada, "role", role="admin")
    admin.undo(sanction, ada)
    ada.do("messages", text="Thank you")


def test_two_renames_can_be_undone_in_any_order(member, moderator):
    ada = member("Ada")
    first, second = (moderator.impose("rename", ada) for _time in range(2))
    assert User.objects.get(former_name_key="ada").username == second.new_name
    for sanction in (first, second):
        moderator.undo(sanction, ada)
    assert User.objects.named("ada")


def test_reopening_keeps_the_players_own_pause_and_seats_nobody_suspended(seated, moderator):
    ada, bob, _cleo = seated(rated=False)
    ada.do("pause")
    moderator.undo(moderator.impose("close", ada, table=ada.table_id), ada)
    assert (ada.look()["status"], ada.look()["closed"]) == ("paused", False)

    waiting = ada.host()
    bob.at(waiting.table_id).do("join")
    closing = moderator.impose("close", ada, table=waiting.table_id)
    moderator.impose("suspend", bob)
    moderator.undo(closing, ada)
    assert [player["name"] for player in waiting.look()["players"]] == [ada.name]


def test_deleting_an_account_does_not_end_a_closed_game(logged_in_table, moderator):
    ada, bob = logged_in_table(2, game="infiltration")
    moderator.impose("close", ada, table=ada.table_id)
    deletion.delete(bob.player)
    assert refusal(ada.get("record")) == (409, "closed")


def test_logging_in_takes_a_guests_case_along_and_meets_the_accounts_suspension(
    member, guest, moderator
):
    ada, sam = member().host("infiltration", 2), guest()
    sam.at(ada.table_id).do("join")
    ada.do("start")
    case = report(ada, seat=1)
    samuel = member("samuel", password="a long quiet night")
    moderator.impose("suspend", samuel)
    sam.client.post("/accounts/login/", {"login": "samuel", "password": "a long quiet night"})
    case.refresh_from_db()
    assert (case.player, ada.look()["players"][1]["away"]) == (samuel.player, "ejected")


def test_the_end_of_a_sanction_is_told_by_the_players_own_clock(seated, moderator):
    ada, *_others = seated(clock="untimed")
    Preferences.objects.create(player=ada.player, time_zone="Asia/Tokyo")
    until = moderator.impose("mute", ada, hours=1).until
    told = f"until {until + timedelta(hours=9):%Y-%m-%d %H:%M} JST"
    assert told in ada.post("messages", text="Hello").json()["detail"]
    assert told in ada.player.notices.get().text
