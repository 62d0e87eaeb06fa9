"""Roles, two-factor login, recovery, and one's own data."""

import io
import json
import re
from zipfile import ZipFile

from allauth.mfa.totp.internal import auth as totp
from django.test import Client

from accounts.models import AuditEntry, SiteSettings, User
from games import catalog
from games.engine.record import verify
from games.moderation import account_management
from tests.support.api import Caller, refusal
from tests.support.moderation import Desk, everything_stored, report
from tests.support.pages import page
from tests.support.playing import play_on, run_due_jobs

PASSWORD = "a long quiet night"


def logged_in(account, password=PASSWORD):
    client = Client()
    client.post("/accounts/login/", {"login": account.username, "password": password})
    return Caller(client, account.player)


def code_for(secret, step=0):
    counter = list(totp.yield_hotp_counters_from_time())[1] + step
    return totp.format_hotp_value(totp.hotp_value(secret, counter))


def turn_on_two_factor(caller):
    path = "/accounts/two-factor/totp/activate/"
    page(caller, "/accounts/reauthenticate/", password=PASSWORD)
    secret = re.search(r'value="([A-Z2-7]{32})"', page(caller, path))[1]
    page(caller, path, code=code_for(secret))
    return secret


def test_two_factor_guards_the_login_until_an_admin_clears_it(member, admin):
    account = member("ada", password=PASSWORD).player.account
    secret = turn_on_two_factor(logged_in(account))
    halfway = logged_in(account)
    assert halfway.send("GET", "/tables").status_code == 401
    page(halfway, "/accounts/two-factor/authenticate/", code=code_for(secret, 1))
    assert halfway.send("GET", "/tables").status_code == 200

    admin.on_player(halfway, "clear", reason="Lost phone")
    assert "turned off your two-factor login. Reason: Lost phone" in page(
        logged_in(account), "/notices"
    )
    assert AuditEntry.objects.get().action == "clear two-factor"


def test_two_factor_can_be_required_of_staff_by_an_admin_who_has_it(member, moderator):
    boss = logged_in(member(password=PASSWORD, is_staff=True, is_superuser=True).player.account)
    wanted = {"action": "save", "name": "Hub", "sign_up": "open", "staff_need_two_factor": "on"}
    assert "your own two-factor login first" in page(boss, "/desk/site", **wanted)
    turn_on_two_factor(boss)
    page(boss, "/desk/site", **wanted)
    assert SiteSettings.current().staff_need_two_factor
    assert "Staff here need two-factor" in moderator.read()
    assert "All quiet" in Desk(boss).read()


def test_only_an_admin_sets_roles_and_one_admin_remains(member, moderator, admin):
    ada = member(cookie=True)
    assert "Only an admin" in moderator.on_player(ada, "role", role="admin")
    assert "someone else an admin first" in admin.on_player(admin.caller, "role", role="member")
    assert ada.client.get("/desk").status_code == 403
    admin.on_player(ada, "role", role="moderator")
    assert [ada.client.get(path).status_code for path in ("/desk", "/admin/")] == [200, 403]


def test_a_reset_link_works_once_and_opens_no_running_game(seated, member, admin, client):
    ada, bob, _cleo = seated(options={"deals": 1}, clock="untimed")
    stranger = member().at(ada.table_id)
    link = re.search(r"/recover/[\w/-]+", admin.on_player(ada, "reset", reason="Asked"))[0]
    chosen = dict.fromkeys(("new_password1", "new_password2"), PASSWORD)
    assert [client.post(link, chosen).status_code for _use in range(2)] == [302, 404]
    assert refusal(ada.get()) == (401, "unauthenticated")

    holder = logged_in(ada.player.account).at(ada.table_id)
    assert "An admin has made a link" in page(holder, "/notices")
    public = {"table": stranger.look(), "events": stranger.events()}
    assert {"table": holder.look(), "events": holder.events()} == public
    assert json.loads(archive_of(holder)[f"tables/{ada.table_id}.json"]) == public
    assert bob.look()["players"][0]["away"] == "sealed"
    assert play_on(ada.table_id).status == "finished"
    assert ada.player.placings.count() == 1


def test_no_reset_link_is_made_for_someone_who_can_use_their_email(member, admin):
    ada = member()
    ada.player.account.emailaddress_set.create(email="a@example.org", primary=True, verified=True)
    assert "/recover/" not in admin.on_player(ada, "reset")


def test_a_new_password_revokes_every_token(member):
    script = member("ada", password=PASSWORD)
    browser = logged_in(script.player.account)
    script.read("/tables")
    chosen = dict.fromkeys(("password1", "password2"), "another long night")
    page(browser, "/accounts/password/change/", oldpassword=PASSWORD, **chosen)
    assert refusal(script.send("GET", "/tables")) == (401, "unauthenticated")
    browser.read("/tables")


def archive_of(caller):
    with ZipFile(io.BytesIO(caller.client.post("/me/data").content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_download_holds_ones_own_games_and_nobodys_secrets(logged_in_table):
    ada, *_others = logged_in_table(options={"deals": 1})
    ada.do("messages", text="Mine")
    ada.note(1, "Bold")
    running = archive_of(ada)
    assert json.loads(running["account.json"])["messages"][0]["text"] == "Mine"
    assert json.loads(running[f"tables/{ada.table_id}.json"])["notes"] == [
        {"seat": 1, "text": "Bold"}
    ]
    shown = json.loads(running[f"tables/{ada.table_id}.json"])
    assert (shown["table"], shown["events"]) == (ada.look(), ada.events())
    assert set(running) == {"account.json", "portrait.svg", f"tables/{ada.table_id}.json"}
    play_on(ada.table_id)
    verify(json.loads(archive_of(ada)[f"records/{ada.table_id}.json"]), catalog.rules_of)


def test_a_deleted_account_leaves_no_name_and_others_games_whole(club, moderator):
    season = club(3)
    ada, bob, cleo = season.people
    account = ada.player.account
    account.username, account.email = "Wilhelmina", "wilhelmina@example.org"
    account.set_password(PASSWORD)
    account.save()
    season.people[0] = ada = logged_in(User.objects.get(pk=account.pk))
    won, lost = season.table([ada, bob])
    won.do("messages", text="Wilhelmina wins")
    lost.do("resign")
    _leaving, staying = season.table([ada, cleo])
    report(staying, "name", seat=0)
    moderator.undo(moderator.impose("rename", ada), ada)
    season.post(
        ada,
        f"matches/{season.paper_match(season.people).pk}",
        "scorepad",
        dealer=season.place_of(ada).pk,
    )
    run_due_jobs()
    assert "wilhelmina" in everything_stored()

    page(ada, "/accounts/reauthenticate/", password=PASSWORD)
    assert "not your name" in page(ada, "/me/delete", name="someone")
    assert "Your account is deleted" in page(ada, "/me/delete", name=" wilhelmina ")
    run_due_jobs()
    assert "wilhelmina" not in everything_stored()
    anonymous = f"Former agent {ada.player.pk}"
    assert staying.look()["result"]["ranks"] == [2, 1]
    assert lost.look("record")["players"][0]["name"] == anonymous
    season.people.reverse()
    assert dict(season.standings("name", "points")) == {anonymous: 100, cleo.name: 100, bob.name: 0}
    assert season.place_of(bob).organiser
    assert anonymous not in moderator.read("/leaderboards/infiltration")


def test_a_guest_can_delete_their_data_too(guest):
    sam = guest("Wilhelmina").host()
    page(sam, "/me/delete", name="Wilhelmina")
    assert "wilhelmina" not in everything_stored()


def test_a_reset_leaves_no_other_way_into_a_game(seated, member, moderator):
    ada, bob, _cleo = seated(room=True, rated=False)
    report(ada, seat=1, note="I hold the black ace")
    waiting = bob.host()
    ada.at(waiting.table_id).do("join")
    watched = ada.host("infiltration", 2, sit=False, room=True, rated=False)
    for _seat in range(2):
        member().at(watched.table_id).do("join")
    watched.do("start")
    suspension = moderator.impose("suspend", bob)
    for locked_out in (ada, bob):
        account_management.recover(locked_out.player.account, PASSWORD)

    holder = logged_in(ada.player.account)
    assert holder.at(waiting.table_id).look()["seat"] is None
    for table in (ada, watched):
        assert refusal(holder.at(table.table_id).post("seats/1/move")) == (403, "not_host")
    assert b"black ace" not in archive_of(holder)["account.json"]
    moderator.undo(suspension, bob)
    assert holder.at(ada.table_id).look()["players"][1]["away"] == "sealed"
