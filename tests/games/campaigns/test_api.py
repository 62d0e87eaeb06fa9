import pytest

from games.campaigns import online_matches
from games.campaigns.models import Campaign
from games.ratings.models import Rating
from games.tables.models import Result
from tests.support.api import refusal
from tests.support.playing import play_on, run_due_jobs


def test_a_table_counts_once_whether_rated_or_not(club):
    season = club(3)
    ada, bob, cleo = season.people
    season.table([ada, bob])[1].do("resign")
    season.table([cleo, ada], rated=False)[0].do("resign")
    run_due_jobs()
    expected = [(1, ada.name, 200, 2), (2, bob.name, 0, 1), (2, cleo.name, 0, 1)]
    assert season.standings("rank", "name", "points", "played") == expected
    # A job can be handed out twice.
    for result in Result.objects.all():
        online_matches.enter(result)
    assert season.standings("rank", "name", "points", "played") == expected
    assert Rating.objects.get(player=ada.player).games == 1


def test_a_drawn_team_game_is_worth_fifty_but_nothing_to_a_leaver(club, clock):
    season = club(7)
    seated = season.table(season.people, "ambassadors", options={"rounds": 1}, clock="untimed")
    seated[6].do("resign")
    # The host moves each phase on, so nobody is accused.
    while seated[0].look()["status"] == "playing":
        seated[0].do("advance")
    assert seated[0].look()["result"]["reason"] == "round_limit"
    run_due_jobs()
    assert season.points() == [50] * 6 + [0]


def test_its_tables_play_its_games_with_its_options_and_seat_members_only(club, member):
    season, outsider = club(2, games=["black_spy"]), member()
    Campaign.objects.update(games={"black_spy": {"deals": 2}})
    wanted = {"game": "black_spy", "seats": 3, "campaign": season.id}
    for who, change, refused in [
        (outsider, {}, (404, "not_found")),
        (season.organiser, {"campaign": "nowhere"}, (404, "not_found")),
        (season.organiser, {"game": "infiltration", "seats": 2}, (422, "not_in_campaign")),
        (season.organiser, {"options": {"deals": 1}}, (422, "fixed_option")),
    ]:
        assert refusal(who.send("POST", "/tables", wanted | change)) == refused
    table = season.organiser.host(campaign=season.id)
    assert (table.look()["options"], table.look()["campaign"]) == ({"deals": 2}, season.id)
    assert refusal(table.patch(options={"deals": 3})) == (422, "fixed_option")
    assert refusal(outsider.at(table.table_id).post("join")) == (403, "not_member")
    assert refusal(table.post("bots", level="easy")) == (403, "not_member")


def test_the_host_of_its_unrated_table_cannot_pause_alone_and_a_rematch_counts_too(club):
    season = club(2)
    ada, _bob = season.table(season.people, rated=False)
    assert ada.do("pause")["status"] == "playing"
    play_on(ada.table_id)
    assert ada.do("rematch")["campaign"] == season.id


def test_a_table_is_checked_again_at_its_start_and_its_seats_stay_put(club):
    season = club(2)
    ada, bob = season.people
    table = ada.host("infiltration", 2, campaign=season.id, rated=False, room=True)
    bob.at(table.table_id).do("join")
    season.post(bob, "members", "leave")
    assert refusal(table.post("start")) == (403, "not_member")
    bob.client.post(f"/join/{season.campaign.invite}")
    Campaign.objects.update(games={"infiltration": {"black": 0}})
    assert table.do("start")["options"]["black"] == 0
    assert refusal(table.post("seats/1/move"))[0] == 403
    assert bob.at(table.table_id).do("resign")["view"]["phase"] == "over"
    assert table.do("rematch")["options"]["black"] == 0


def test_outsiders_cannot_read_it_or_join_without_the_invitation(club, member, guest):
    season, outsider = club(2), member()
    path = f"/campaigns/{season.id}"
    assert refusal(outsider.send("GET", f"{path}/standings"))[0] == 404
    assert refusal(outsider.send("POST", f"{path}/join", {"invite": "é"})) == (403, "bad_invite")
    right = {"invite": season.campaign.invite}
    assert refusal(guest().send("POST", f"{path}/join", right)) == (403, "guest")
    assert season.people[1].read(path)["invite"] is None
    assert season.people[1].send("POST", f"{path}/join", right).status_code == 200
    assert len(season.standings("name")) == 2


@pytest.mark.parametrize(
    "change",
    [
        {"name": " \u200b"},
        {"name": "a\0"},
        {"name": "a" * 81},
        {"games": []},
        {"games": ["go"]},
        {"best": 0},
    ],
)
def test_a_faulty_campaign_is_refused(member, change):
    wanted = {"name": "Club", "games": ["black_spy"]} | change
    assert refusal(member().send("POST", "/campaigns", wanted))[0] == 422
    assert not Campaign.objects.exists()
