"""axe-core on every page in the URL map, and on every phase of every game."""

import pytest
from django.test import Client
from playwright.sync_api import expect

from games import catalog
from games.tables import storage
from games.tables.commands import moves
from games.tables.services.writer import change_table_as
from tests.browser.accessibility import accessibility_checker
from tests.browser.every_page import BOARD, READY, every_page
from tests.games.conftest import club  # noqa: F401
from tests.support.playing import random_move


def faults_in(found):
    return {where: faults for where, faults in found.items() if faults}


def test_every_page_fits_and_is_accessible(member, guest, club, clock, monkeypatch):  # noqa: F811
    # So that the admin's list has more than one page.
    monkeypatch.setattr("django.contrib.admin.ModelAdmin.list_per_page", 5)
    pages, usual, widest = every_page(member, guest, club)

    with accessibility_checker() as person:
        found = {
            url: person.examine(client, url, READY, on_desktop=url in usual)
            for url, client in pages.items()
        }
        person.open(widest.client, "/?returning")
        person.button(widest.name).click()
        expect(person.link("Past games")).to_be_visible()
        found["the account's menu"] = person.faults_in_both_themes()

    assert faults_in(found) == {}


def test_the_rules_show_sixty_named_cards_and_the_api_docs_need_no_other_site(transactional_db):
    with accessibility_checker() as reader:
        reader.open(Client(), "/games/black_spy/rules")
        pack = reader.page.locator("spy-pack spy-card")
        expect(pack).to_have_count(60)
        expect(pack.filter(has_text="Double Agent")).to_have_count(5)
        expect(reader.page.locator("spy-pack").get_by_label("Black 7, Spy")).to_have_count(6)
        printed = pack.locator(".cost").all_inner_texts()
        assert sum(int(points.replace("−", "-")) for points in printed) == 60
        reader.page.wait_for_load_state("networkidle")
        drawn = pack.locator("use").evaluate_all("all => all.map(use => use.getBBox().width > 0)")
        assert set(drawn) == {True}

        requests = []
        reader.page.on("request", lambda request: requests.append(request.url))
        reader.open(Client(), "/api/v1/docs", "body")
        reader.sees("/api/v1/tables/{id}/actions")
        own = (reader.page.url.removesuffix("api/v1/docs"), "data:")
        assert [url for url in requests if not url.startswith(own)] == []


def new_phases(people, clock, seen):
    """Plays at random, and stops for whoever is the first to meet each phase or kind of prompt."""
    table_id = people[0].table_id
    for each in people:
        each.client.force_login(each.player.account)
    while not (table := storage.load(table_id)).ended:
        move = random_move(table)
        person = next((p for p in people if move and p.player.pk == move[0].id), people[0])
        shown = person.look()
        moment = (shown["view"]["phase"], *(prompt["type"] for prompt in shown["prompts"][:1]))
        if moment not in seen:
            yield moment, person
        clock.skip(1)
        if move:
            change_table_as(table_id, move[0], moves.move, move[1])
        else:
            clock.run(0)
    if ("over",) not in seen:
        yield ("over",), people[0]


GAMES = [
    ("black_spy", 3, {"deals": 1}, "pass play"),
    ("ambassadors", 7, {"rounds": 2}, "dusk night dawn day defence vote ballot count"),
    ("logical_spies", 2, {"rounds": 1, "pace": 0.7}, "countdown race accuse"),
    ("infiltration", 2, {"variant": "recon"}, "setup move"),
]


@pytest.mark.parametrize(("game", "seats", "options", "phases"), GAMES, ids=[g[0] for g in GAMES])
def test_every_phase_is_accessible(seated, clock, settings, game, seats, options, phases):
    # With no pause, the phases that only the narrator moves on would pass unseen.
    settings.BOT_PAUSE = 1
    wanted, found = {*phases.split(), "over"}, {}

    def games():
        """Plays games until every phase has been seen, since one game may miss the ballot."""
        for _game in range(30):
            people = seated(seats, game=game, options=options, clock="untimed")
            yield from new_phases(people, clock, found)
            if wanted <= {moment[0] for moment in found}:
                return

    moments = games()
    with accessibility_checker() as person:
        while stop := person.call(next, moments, None):
            moment, player = stop
            found[moment] = person.examine(player.client, player.path, BOARD)

    assert faults_in(found) == {}
    assert wanted <= {moment[0] for moment in found}


# Phases that the options above never reach. Each comes at the start of its game.
OPENINGS = {
    "choosing": ("ambassadors", 8, {"moderator": "unanimous"}),
    "orders": ("logical_spies", 2, {"spying": "orders"}),
}


def test_the_other_openings_and_the_coach_are_accessible(seated, member, clock):
    players = {}
    for phase, (game, seats, options) in OPENINGS.items():
        people = seated(seats, game=game, options=options, clock="untimed")
        moments = new_phases(people, clock, ())
        players[phase] = next(who for moment, who in moments if moment[0] == phase and moment[1:])
    learner = member(cookie=True).client
    lessons = [
        learner.post(f"/games/{game}/play", {"against": "tutorial"}).url
        for game, listing in catalog.LISTINGS.items()
        if listing.about.tutorial_options is not None
    ]

    with accessibility_checker() as person:
        found = {phase: person.examine(p.client, p.path, BOARD) for phase, p in players.items()}
        found |= {url: person.examine(learner, url, "#guide:visible") for url in lessons}

    assert (faults_in(found), len(found)) == ({}, 6)
