"""A replay shows each viewer what they were shown at the time, and no more."""

from dataclasses import replace

import pytest

from games import catalog
from games.engine.match import Match
from games.rules.infiltration.rules import Infiltration
from games.tables import storage
from games.tables.api.replay import COST_OF_ALL, REPLAY_PAGES, Replay, Seed
from games.tables.replay.checkpoints import STEPS_APART
from games.tables.replay.frames import FRAMES_PER_PAGE
from tests.support.api import refusal
from tests.support.playing import play_on, random_move

GAMES = [
    ("black_spy", 3, {"deals": 2}),
    ("ambassadors", 7, {}),
    ("logical_spies", 3, {"spying": "orders", "rounds": 2}),
    ("logical_spies", 2, {"rounds": 1, "pace": 0}),
    ("infiltration", 2, {}),
]


def frames_of(visitor, view):
    page, frames = {"next": f"?view={view}"}, []
    while page["next"]:
        page = visitor.look(f"replay?{page['next'].split('?')[1]}")
        assert len(page["items"]) <= FRAMES_PER_PAGE
        frames += page["items"]
    assert [frame["move"] for frame in frames] == list(range(1, page["moves"] + 1))
    return frames


@pytest.mark.parametrize(("game", "seats", "options"), GAMES)
def test_every_view_is_what_was_shown_at_the_time(seated, member, clock, game, seats, options):
    players = seated(seats, game=game, options=options)
    onlooker, shown = member().at(players[0].table_id), {}

    def watch_then_move(table):
        views = {viewer: table.match.view(viewer) for viewer in (None, *range(seats))}
        shown[table.step_count] = views
        return random_move(table)

    watch_then_move(play_on(onlooker.table_id, clock=clock, choose=watch_then_move))
    for seat, visitor in [(None, onlooker), (0, players[0]), (seats - 1, players[-1])]:
        frames = frames_of(onlooker, "spectator" if seat is None else seat)
        assert [event for frame in frames for event in frame["events"]] == visitor.events()
        assert all(frame["events"] for frame in frames[1:])
        assert frames[-1]["result"] == visitor.look()["result"]
        watched = [frame for frame in frames if frame["step"] in shown]
        assert len(watched) > len(frames) / 3
        assert [frame["view"] for frame in watched] == [shown[f["step"]][seat] for f in watched]
    everything, record = frames_of(onlooker, "all"), onlooker.look("record")
    audiences = [event["audience"] for step in record["steps"] for event in step["events"]]
    assert [event["audience"] for frame in everything for event in frame["events"]] == audiences
    for frame in (frame for frame in everything if frame["step"] in shown):
        views = [frame["view"] | own for own in frame["secrets"]]
        assert views == [shown[frame["step"]][seat] for seat in range(seats)]


def test_a_secret_night_pick_changes_no_byte_for_the_others(ambassadors_table, member):
    game = ambassadors_table(options={"night": "together"})
    cards = game.match.state
    picker = next(seat for seat in range(7) if cards.role(seat) == "investigator")
    others = [game[seat] for seat in range(7) if seat != picker] + [member().at(game.table_id)]
    while not game.prompt(picker):
        game.expire()
    queries = ["", "move=999", "step=1", "step=999", "view=all", f"view={picker}", "view=9"]

    def fetched():
        answers = [other.get(f"replay?{query}") for other in others for query in queries]
        return [(answer.status_code, dict(answer.headers), answer.content) for answer in answers]

    before, own, steps = fetched(), game[picker].look("replay"), game.table.step_count
    game[picker].move()
    assert game.table.step_count == steps + 1
    assert game[picker].look("replay")["moves"] == own["moves"] + 1
    assert fetched() == before
    assert [status for status, *_rest in before[:7]] == [200, 200, 409, 409, 403, 403, 422]


def test_a_running_game_offers_only_your_own_view(seated, member):
    ada, bob, _cy = seated(start=False)
    onlooker = member().at(ada.table_id)
    assert refusal(ada.get("replay")) == (409, "not_started")
    ada.do("start")
    [frame] = bob.look("replay")["items"]
    assert (frame["view"], frame["events"]) == (bob.look()["view"], bob.events())
    assert frame.keys() == {"move", "cursor", "events", "view", "resigned", "away", "result"}
    assert onlooker.look("replay")["items"][0]["view"]["hand"] == []
    ada.do("resign")
    for visitor, view in [(ada, 1), (bob, 0), (bob, "all"), (onlooker, 0), (onlooker, "all")]:
        assert refusal(visitor.get(f"replay?view={view}")) == (403, "not_your_view")
    assert refusal(ada.get("seed")) == (409, "started")


@pytest.mark.parametrize(("assist", "status"), [(False, 409), (True, 200)])
def test_a_race_that_must_be_remembered_has_no_replay_until_it_ends(seated, assist, status):
    ada, bob = seated(2, game="logical_spies", options={"assist": assist})
    assert ada.get("replay").status_code == status
    bob.do("resign")
    assert ada.look("replay")["items"][-1]["resigned"] == [1]


def test_a_step_finds_the_same_moment_in_another_view(seated):
    ada, bob = seated(2, game="infiltration")
    ada.move()
    ada.move()
    bob.do("resign")
    assert [ada.look(f"replay?view=0&step={step}")["move"] for step in range(6)] == [
        1,
        1,
        2,
        3,
        4,
        4,
    ]
    assert [ada.look(f"replay?view=1&step={step}")["move"] for step in range(6)] == [
        1,
        1,
        1,
        1,
        2,
        2,
    ]
    for query in ("view=2", "view=-1", "view=٠", "view=", "move=-1", "move=x", "step=1e99"):  # noqa: RUF001
        assert refusal(ada.get(f"replay?{query}"))[0] == 422
    for shape, answer in [(Replay, ada.look("replay?view=all")), (Seed, ada.look("seed"))]:
        assert shape.model_validate(answer).model_dump(exclude_unset=True) == answer
    assert ada.look("seed").items() <= ada.look("record").items()


def test_it_runs_the_version_that_was_played(seated, monkeypatch):
    class Revised(Infiltration):
        version = 2

        def view(self, state, viewer):
            return {"revised": True}

    ada, _bob = seated(2, game="infiltration")
    before, listing = ada.look("replay"), catalog.listing_of("infiltration")
    revised = replace(listing, versions=(*listing.versions, Revised()))
    monkeypatch.setitem(catalog.LISTINGS, "infiltration", revised)
    assert ada.look("replay") == before
    assert seated(2, game="infiltration")[0].look("replay")["items"][0]["view"] == {"revised": True}


def test_only_the_first_jump_plays_a_long_game_from_its_start(seated, monkeypatch):
    ada, *_others = seated(options={"deals": 5})
    play_on(ada.table_id, count=3 * STEPS_APART)
    first, after, taken = ada.look("replay?move=9999"), Match.after, []
    monkeypatch.setattr(Match, "after", lambda *given: taken.append(1) or after(*given))
    assert ada.look("replay?move=9999") == first
    assert 0 < len(taken) <= STEPS_APART + FRAMES_PER_PAGE < storage.load(ada.table_id).step_count


def test_pages_are_rate_limited(seated, clock, limits_on):
    ada, bob = seated(2, game="infiltration")
    bob.do("resign")
    for _page in range(REPLAY_PAGES.per_player // COST_OF_ALL):
        ada.look("replay?view=all")
    assert refusal(ada.get("replay")) == (429, "rate_limited")
    bob.look("replay")


def test_a_link_to_a_move_survives_the_door(seated, client):
    ada, _bob = seated(2, game="infiltration")
    link = f"/tables/{ada.table_id}/replay?view=all&move=3"
    assert "Your nickname" in client.get(link).text
    assert client.post(link, {"nickname": ""}).status_code == 422
    assert client.post(link, {"nickname": "Sam"}).url == link
    assert 'id="slider"' in client.get(link).text
