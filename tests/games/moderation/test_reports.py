import pytest

from games.moderation.models import Case, Report
from tests.support.api import refusal
from tests.support.moderation import Desk, report
from tests.support.pages import page
from tests.support.playing import play_on


def test_like_reports_make_one_case_whose_reporters_hear_the_outcome(logged_in_table, moderator):
    ada, bob, cleo = logged_in_table(start=False)
    ada.do("messages", text="Good luck")
    said = bob.do("messages", text="You are all fools")
    case = report(ada, "message", message=said["id"], note="Again and again")
    assert report(cleo, "name", seat=1) == report(ada, "message", message=said["id"]) == case
    assert (Case.objects.count(), Report.objects.count()) == (1, 2)
    assert "You have 1 new notice" in moderator.read("/")
    assert "2 reporters" in moderator.read()
    assert "new notice" not in moderator.read("/")
    evidence = moderator.read(case.get_absolute_url())
    assert all(text in evidence for text in ("Good luck", "all fools", "Again and again"))

    moderator.on_case(case, "impose_and_close", kind="warn", player=bob.player.pk, reason="Manners")
    assert "All quiet" in moderator.read()
    assert "A moderator has warned you. Reason: Manners" in page(bob, "/notices")
    assert ada.name not in page(bob, "/me/standing")
    for reporter in (ada, cleo):
        assert "has acted on your report" in page(reporter, "/notices")


def test_a_case_is_one_moderators_at_a_time_until_the_claim_lapses(
    logged_in_table, moderator, admin, clock
):
    ada, bob, _cleo = logged_in_table(start=False)
    case = report(ada, seat=1)
    moderator.on_case(case, "claim")
    refused = admin.on_case(case, "impose", kind="warn", player=bob.player.pk, reason="Mine")
    assert "mod is working on this case" in refused
    assert not case.sanctions.exists()
    clock.skip(31 * 60)
    admin.on_case(case, "close")
    assert "saw no need to act" in page(ada, "/notices")


def test_a_report_that_comes_in_meanwhile_is_not_closed_unread(logged_in_table, moderator):
    ada, _bob, cleo = logged_in_table(start=False)
    case = report(ada, seat=1)
    report(cleo, seat=1)
    assert "Another report has come in" in moderator.on_case(case, "close", seen=1)
    assert Case.objects.get().closed_at is None


def test_a_moderator_neither_sees_nor_hears_of_a_case_on_themselves(member, moderator, admin):
    ada = member(cookie=True)
    page(ada, "/players/mod/report", subject="player", category="abuse", note="Unfair")
    url = Case.objects.get().get_absolute_url()
    assert moderator.caller.client.get(url).status_code == 404
    assert not moderator.caller.player.notices.exists()
    assert "Unfair" in admin.read(url)


def test_a_note_on_a_running_game_waits_for_its_end(logged_in_table, moderator):
    ada, bob, _cleo = logged_in_table(options={"deals": 1})
    bob.do("messages", text="In the open")
    case = report(ada, seat=1, note="He holds the black ace")
    record = f"{case.get_absolute_url()}/records/{ada.table_id}"
    shown = moderator.read(case.get_absolute_url())
    assert ("In the open" in shown, "black ace" in shown) == (True, False)
    assert moderator.caller.client.get(record).status_code == 404
    assert "Waiting for a game to end" in moderator.on_case(case, "park")

    play_on(ada.table_id)
    assert "Waiting for a game to end" not in moderator.read()
    assert "black ace" in moderator.read(case.get_absolute_url())
    assert moderator.caller.client.get(record).json() == ada.look("record")


def test_a_report_from_a_private_channel_does_not_show_at_all_until_the_end(stakeout, admin, clock):
    visitors = stakeout(4, clock="untimed")
    visitors[0].do("advance")
    said = visitors[0].do("messages", text="Psst")
    (hearer,) = (each for each in visitors[1:] if each.heard())
    assert report(hearer, "message", message=said["id"]) is None
    clock.run(120)
    assert not Case.objects.exists()
    assert "0 reports" in admin.read("/admin/moderation/report/")
    assert "All quiet" in admin.read()

    play_on(hearer.table_id, clock=clock)
    clock.run(120)
    assert said["text"] in admin.read(Case.objects.get().get_absolute_url())


def test_a_moderator_at_the_table_does_not_read_its_spectators(logged_in_table, member, moderator):
    ada, *_others = logged_in_table()
    ada.player.account.is_staff = True
    ada.player.account.save()
    heckler, witness = (member().at(ada.table_id) for _spectator in range(2))
    said = heckler.do("messages", text="Lead the red nine")
    url = report(witness, "message", message=said["id"]).get_absolute_url()
    assert "red nine" in moderator.read(url)
    assert "red nine" not in Desk(ada).read(url)
    body = {"subject": "message", "table": ada.table_id, "message": said["id"]}
    assert refusal(ada.send("POST", "/reports", body)) == (404, "not_found")


@pytest.mark.parametrize(
    ("about", "expected"),
    [
        ({"subject": "player", "seat": 0}, (422, "not_another_person")),
        ({"subject": "player", "seat": 2}, (422, "not_another_person")),
        ({"subject": "player", "seat": 9}, (404, "not_found")),
        ({"subject": "player"}, (422, "nobody")),
        ({"subject": "name", "name": "nobody"}, (404, "unknown_player")),
        ({"subject": "message", "seat": 1}, (422, "no_message")),
        ({"subject": "game", "table": None}, (422, "no_table")),
        ({"subject": "game", "note": "a\0"}, (422, "invalid")),
    ],
)
def test_a_report_on_nothing_is_refused(seated, about, expected):
    ada, _bob = seated(2, bots=["easy"], start=False)
    assert refusal(ada.send("POST", "/reports", {"table": ada.table_id} | about)) == expected
    assert not Report.objects.exists()
