import re
from datetime import UTC

from icalendar import Calendar

from games.campaigns import guest_merge, permissions, roster, seasons
from games.campaigns.models import Campaign, CampaignMatch
from games.tables import storage
from games.tables.models import Screen
from tests.support.playing import run_due_jobs


def schedule(season, day="2027-03-18", times=1, place=""):
    fields = {"day": day, "time": "19:30", "times": times, "weeks_apart": 1, "place": place}
    season.post(season.organiser, "nights", "schedule", **fields)
    return list(season.campaign.nights.order_by("pk"))[-times:]


def draw(season, night, people, game="black_spy", how="paper"):
    players = [season.place_of(person).pk for person in people]
    return season.post(season.organiser, f"nights/{night.pk}", how, game=game, players=players)


def test_weekly_nights_keep_their_hour_across_summer_time_in_the_calendar_feed(club, client):
    season = club(2)
    ada, bob = season.people
    Campaign.objects.update(time_zone="Europe/London")
    nights = schedule(season, times=3, place="Café; upstairs\r\nEND:VEVENT")
    season.post(ada, f"nights/{nights[0].pk}", "cancel")
    feed = f"/calendars/{season.place_of(bob).key}.ics"
    assert feed in season.read(bob, "nights")
    events = Calendar.from_ical(client.get(feed).content).walk("VEVENT")
    assert [event.start.astimezone(UTC).hour for event in events] == [19, 19, 18]
    assert [event["status"] for event in events] == ["CANCELLED", "CONFIRMED", "CONFIRMED"]
    assert events[0]["location"] == "Café; upstairs END:VEVENT"
    season.post(ada, "members", "remove", member=season.place_of(bob).pk)
    assert client.get(feed).status_code == 404


def test_those_who_said_yes_are_ticked_for_the_split(club):
    season = club(3)
    ada, bob, cleo = season.people
    page = f"nights/{schedule(season)[0].pk}"
    for person, answer in ((bob, "maybe"), (bob, "yes"), (cleo, "no")):
        season.post(person, page, answer)
    ticked = re.findall(r'name="players" value="(\d+)"[^>]*checked', season.read(ada, page))
    assert ticked == [str(season.place_of(bob).pk)]


def test_one_action_seats_everyone_once_and_pressing_it_again_adds_nothing(club):
    season = club(9)
    (night,) = schedule(season)
    draw(season, night, season.people, how="online")
    tables = [storage.load(match.table_id) for match in night.matches.all()]
    seated = sorted(seat.owner.id for table in tables for seat in table.seats)
    assert seated == [person.player.pk for person in season.people]
    assert [(table.seat_count, table.competition_id) for table in tables] == [
        (5, season.id),
        (4, season.id),
    ]
    assert "Too few are free" in draw(season, night, season.people, how="online")
    assert "Your table" in season.read(season.people[8], f"nights/{night.pk}/tables")


def test_a_table_whose_host_went_home_before_starting_it_is_drawn_afresh(club):
    season = club(4)
    (night,) = schedule(season)
    draw(season, night, season.people, how="online")
    stranded = storage.load(CampaignMatch.objects.get().table_id)
    here = [person for person in season.people if person.player.pk != stranded.host.id]
    draw(season, night, here, how="online")
    assert (storage.load(stranded.id).status, len(CampaignMatch.objects.get().seating)) == (
        "abandoned",
        3,
    )


def test_a_guest_who_logs_in_leaves_no_second_place_behind(guest, member):
    host, account = guest(), member()
    evening = seasons.create(host.person, name="Tonight", games={}, evening=True)
    roster.join(evening, account.person, evening.invite)
    guest_merge.merge_guest(host.player, account.player)
    assert [(m.player, m.organiser) for m in permissions.active_members(evening)] == [
        (account.player, True)
    ]


def test_an_unfinished_match_carries_over_when_all_of_its_players_are_back(club):
    season = club(6)
    first, second, third = schedule(season, times=3)
    draw(season, first, season.people[:3])
    old = CampaignMatch.objects.get()
    draw(season, second, season.people[1:])
    assert old not in second.matches.all()
    CampaignMatch.objects.exclude(pk=old.pk).delete()
    assert "carried over" in draw(season, third, season.people)
    assert [len(match.seating) for match in third.matches.order_by("pk")] == [3, 3]
    assert third.matches.earliest("pk") == old


def test_fixtures_are_slow_games_that_have_started_and_need_no_race(club):
    season = club(3)
    season.post(season.organiser, "members", "hold", name="Gran")
    season.post(season.organiser, "nights", "fixtures", game="logical_spies")
    table = storage.load(CampaignMatch.objects.get().table_id)
    assert (table.status, table.clock, table.options["spying"]) == ("playing", "slow", "orders")
    assert table.seat_count == 3


def test_guests_hold_an_evening_and_the_tv_keeps_its_standings(guest, client):
    host, *others = (guest(name) for name in ("Ada", "Sam", "Sam"))
    client.get("/tv")
    assert "No screen shows" in host.client.post("/evenings", {"code": "X"}, follow=True).text
    assert not Campaign.objects.exists()
    night = host.client.post("/evenings", {"code": Screen.objects.get().code}, follow=True)
    evening = Campaign.objects.get()
    assert client.get("/tv/status").json() == {"table": f"/evenings/{evening.invite}"}
    for other in others:
        other.client.post(f"/join/{evening.invite}")
    host.client.post(night.wsgi_request.path, {"action": "online", "game": "infiltration"})

    table = storage.load(CampaignMatch.objects.get().table_id)
    by_id = {person.player.pk: person.at(table.id) for person in (host, *others)}
    by_id[table.host.id].do("start")
    by_id[table.host.id].do("resign")
    run_due_jobs()
    evening.members.exclude(player=host.player).update(state="left")
    shown = client.get("/tv", follow=True).text
    assert (table.room, "Sam 2" in shown, "Sitting out" in shown) == (True, True, True)
    assert shown.count("<strong>100</strong>") == 1
    assert all(f"/{each.player.portrait}.svg" in shown for each in (host, *others))
    assert "Put a game on this screen" in client.post("/tv", follow=True).text
