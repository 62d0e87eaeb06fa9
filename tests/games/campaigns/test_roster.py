import pytest

from games.campaigns.models import Campaign
from tests.support.api import refusal

SETTINGS = {"name": "Season 9", "time_zone": "UTC", "black_spy": "on", "black_spy-deals": "2"}


def join(season, person, invite=None):
    invite = invite or season.campaign.invite
    return person.client.post(f"/join/{invite}").status_code


def test_a_held_place_is_claimed_once_with_its_results(club, member):
    season, gran, other = club(2), member("gran", cookie=True), member(cookie=True)
    ada, _bob = season.people
    season.post(ada, "members", "hold", name=" Gran ")
    assert "on the roster already" in season.post(ada, "members", "hold", name="GRÀN")
    held = season.campaign.members.get(player=None)
    players = [season.place_of(ada).pk, held.pk]
    season.post(ada, "paper", "open", game="infiltration", players=players)
    match = season.campaign.matches.get()
    season.post(
        ada, f"matches/{match.pk}", "report", **{f"place-{held.pk}": 1, f"place-{players[0]}": 2}
    )
    # No other player can log in, so an organiser vouches for it.
    season.confirm(ada, match)

    season.post(ada, "members", "remove", member=held.pk)
    season.post(ada, "members", "hold", name="gran")
    held.refresh_from_db()
    assert ada.client.post(f"/claim/{held.key}").status_code == 409
    assert join(season, gran) == 302
    assert gran.client.post(f"/claim/{held.key}").status_code == 302
    assert other.client.post(f"/claim/{held.key}").status_code == 404
    assert season.standings("name", "points")[0] == ("gran", 100)
    assert len(season.standings("name")) == 3


def test_someone_who_has_left_can_be_banned_and_their_opponents_keep_their_points(club):
    season = club(3)
    ada, bob, _cleo = season.people
    season.played_on_paper(season.people)
    season.post(bob, "members", "leave")
    assert bob.client.get(season.url()).status_code == 404
    season.post(ada, "members", "ban", member=season.place_of(bob).pk)
    assert (join(season, bob), season.points()) == (403, [100, None, 0])
    season.post(ada, "members", "unban", member=season.place_of(bob).pk)
    assert (join(season, bob), season.points()) == (302, [100, 50, 0])


def test_a_renewed_link_replaces_the_old_one(club, member):
    season, newcomer = club(1), member(cookie=True)
    old = season.campaign.invite
    season.post(season.organiser, "members", "renew")
    assert (join(season, newcomer, old), join(season, newcomer)) == (404, 302)


def test_a_campaign_always_keeps_an_organiser(club):
    season = club(2)
    ada, bob = season.people
    assert "organiser first" in season.post(ada, "members", "leave")
    season.post(ada, "members", "promote", member=season.place_of(bob).pk)
    season.post(ada, "members", "leave")
    assert "Invitation link" in season.read(bob, "members")


@pytest.mark.parametrize(
    ("page", "action"),
    [
        *(("members", each) for each in ("ban", "remove", "demote", "promote", "renew", "hold")),
        *(("stage", each) for each in ("start", "close", "next")),
        ("settings", "save"),
        ("nights", "fixtures"),
    ],
)
def test_a_member_has_no_organisers_powers(club, page, action):
    season = club(2)
    ada, bob = season.people
    fields = {"member": season.place_of(ada).pk, "game": "infiltration", **SETTINGS}
    assert "Only an organiser" in season.post(bob, page, action, **fields)
    assert season.campaign.invite not in season.read(bob, "members")


def test_an_organisers_powers_end_at_their_own_campaign(club):
    ours, theirs = club(1), club(3)
    match = theirs.played_on_paper(theirs.people)
    victim = theirs.place_of(theirs.people[1]).pk
    post = ours.organiser.client.post
    assert post(ours.url("members"), {"action": "ban", "member": victim}).status_code == 404
    assert post(ours.url(f"matches/{match.pk}"), {"action": "void"}).status_code == 404
    assert post(theirs.url("members"), {"action": "ban", "member": victim}).status_code == 404


def test_the_public_sees_a_public_campaigns_standings_and_no_more(club, client):
    season = club(2)
    assert client.get(season.url()).status_code == 302
    Campaign.objects.update(public=True)
    assert "Thursday Club" in client.get("/campaigns").text
    assert season.organiser.name in client.get(season.url()).text
    for page in ("members", "nights", "ledger", "export/campaign.json"):
        assert client.get(season.url(page)).status_code == 302


def test_a_season_is_drafted_run_frozen_closed_and_rolled_on(club, member):
    season = club(3)
    ada, bob, _cleo = season.people
    wanted = {"game": "black_spy", "seats": 3, "campaign": season.id}
    Campaign.objects.update(stage="draft")
    assert refusal(ada.send("POST", "/tables", wanted)) == (409, "campaign_draft")
    season.post(ada, "settings", "save", **SETTINGS, ends_on="2020-01-01")
    season.post(ada, "stage", "start")
    assert refusal(ada.send("POST", "/tables", wanted)) == (409, "out_of_season")
    season.post(ada, "settings", "save", **SETTINGS, infiltration="on")
    season.played_on_paper(season.people)
    season.post(ada, "settings", "save", **SETTINGS, best=1)
    games = {"black_spy": {"deals": 2}, "infiltration": {}}
    assert (season.campaign.best, season.campaign.games) == (None, games)

    late = season.table([ada, bob])
    assert "The podium" in season.post(ada, "stage", "close")
    late[0].do("resign")
    assert season.points() == [100, 50, 0]
    assert join(season, member(cookie=True)) == 409
    assert "is closed" in season.post(ada, "members", "remove", member=season.place_of(bob).pk)
    for _twice in range(2):
        season.post(ada, "stage", "next")
    following = Campaign.objects.get(previous=season.id)
    assert (following.name, following.stage, following.games) == ("Season 10", "draft", games)
    assert (following.members.count(), following.matches.count()) == (3, 0)
