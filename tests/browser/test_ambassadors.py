"""Ambassadors, Diplomats and Spies online: with a human Moderator, and alone against bots."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import TimeoutError as Missed
from playwright.sync_api import expect

from tests.browser.ambassadors_page import (
    TITLE,
    assert_fits_and_is_accessible,
    await_headline,
    cut_names,
    host,
    name_player,
    say,
    story,
    tile,
)
from tests.browser.person import DESKTOP
from tests.support.cluster import Site


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    """A site whose bots and narrator wait for minutes, so that only people move a game on."""
    with Site(tmp_path_factory.mktemp("patient"), env={"SPYHUB_BOT_PAUSE": "300"}) as running:
        yield running.url
        assert "Traceback" not in running.log_text()


def test_a_moderator_is_voted_in_and_runs_a_game_from_the_console(visitor, patient):
    ada, ben = visitor(url=patient), visitor(url=patient)
    cleo = visitor(DESKTOP, url=patient, color_scheme="dark")
    settings = {"Moderator": "By vote", "Rounds": "At most 1", "Clock": "A day a turn"}
    link = host(ada, "Ada", **settings)
    ben.enter(link, "Ben")
    cleo.enter(link, "Cléo")
    ada.sees("5 free seats")
    ada.button("Fill with bots and start").click()

    for voter, choice in ((ada, "Ada"), (ben, "Ada"), (cleo, "Cléo")):
        name_player(voter, choice, "Choose")
    expect(story(cleo)).to_contain_text("not unanimous")
    name_player(cleo, "Ada", "Choose")

    expect(story(ada)).to_contain_text("Read aloud: Welcome to the embassy. 2 of you are Spies.")
    expect(ada.page.locator(".tile [data-role]")).to_have_count(8)
    role = tile(ada, "Ben").locator("[data-role]").get_attribute("data-role")
    expect(ben.page.locator(".dossier [data-role]")).to_have_attribute("data-role", role)
    assert_fits_and_is_accessible(ada)
    assert_fits_and_is_accessible(ben)

    ada.button("Start the night").click()
    await_headline([ben, cleo], "Night 1")
    say(cleo, "Anyone awake?")
    expect(cleo.page.get_by_role("alert")).to_have_text("You cannot talk just now.")
    expect(cleo.page.get_by_role("alert")).to_be_in_viewport()
    # An Ambassador, whom every role may pick, and whose loss cannot end the game.
    ambassadors = ada.page.locator(".tile:has([data-role=ambassador]) strong").all_inner_texts()
    bot = next(name for name in ambassadors if name not in ("Ben", "Cléo"))
    name_player(ben, bot, "Pick")
    expect(tile(ada, "Ben")).to_contain_text(f"→ {bot}")
    ada.button("More time").click()
    expect(ben.page.locator("#narration")).to_contain_text("The Moderator allows more time.")
    ada.button("Pause").click()
    ben.sees("The game is paused")
    ada.button("Resume").click()
    ada.button("End the night").click()
    await_headline([ada, ben], "Dawn")
    ada.button("Start the day").click()

    cleo.button("Notes").click()
    with cleo.page.expect_response("**/notes/*"):
        cleo.page.get_by_role("dialog").get_by_label("Ben").fill("Too quiet")
    cleo.page.reload()
    expect(tile(cleo, "Ben")).to_contain_text("Too quiet")
    name_player(cleo, "Ben", "Accuse")
    say(cleo, "He blinked")
    expect(ben.page.locator(".talk")).to_contain_text("Cléo: He blinked")
    ada.button("Call the vote").click()
    cleo.button("Yes").click()
    ben.button("No").click()
    expect(tile(ada, "Ben")).to_contain_text("No")
    expect(tile(ada, "Cléo")).to_contain_text("Yes")
    ada.button("Close the vote").click()
    expect(story(ben)).to_contain_text("1 vote of the 4 needed. Ben stays")
    expect(ben.page.locator(".figure.right")).to_contain_text("Stays")
    cleo.button("History").click()
    expect(cleo.page.locator("#history")).to_contain_text(
        "Cléo accused BenYes (1): CléoNo (1): Ben"
    )
    assert_fits_and_is_accessible(cleo)

    ada.button("Call the ballot").click()
    name_player(cleo, "Ben", "Name")
    expect(tile(ada, "Cléo")).to_contain_text("→ Ben")
    ada.button("Close the ballot").click()
    for person in (ada, ben, cleo):
        expect(person.verdict).to_have_text("A draw")
    expect(ben.page.locator(".sides li").filter(has_text="Ada")).to_contain_text("Moderator")


def test_twenty_four_players_and_a_moderator_fit_a_phone(visitor, patient):
    ada, ben = visitor(url=patient), visitor(url=patient)
    link = host(ada, "Ada", Moderator="By high card", Seats="25", Night="Called in turn")
    ada.choose("Line-up", "As printed")
    ada.sees("over nine in ten with 24")
    ben.enter(link, "Wolfgang Amadeus Featherstoneh")
    ada.sees("23 free seats")
    ada.button("Fill with bots and start").click()

    await_headline([ada], "The highest card moderates")
    await_headline([ada, ben], "Dusk")
    moderator, player = (ada, ben) if ada.table()["view"]["role"] == "moderator" else (ben, ada)
    for label, call in (
        ("Start the night", "Spies, open your eyes"),
        ("Wake the Investigator", "Investigator, open yours"),
        ("Wake the Diplomat", "Diplomat, open yours"),
    ):
        moderator.button(label).click()
        for person in (moderator, player):
            expect(story(person)).to_contain_text(call)
    for person in (moderator, player):
        expect(person.page.locator(".tile:visible")).to_have_count(25)
        assert cut_names(person) == []
        assert_fits_and_is_accessible(person)


def test_one_person_plays_bots_to_the_end(visitor):
    person = visitor()
    person.box_in_lobby(TITLE).get_by_role("button", name="Play bots now").click()
    controls = person.page.locator(".controls")
    offered = person.page.locator(".tile[aria-disabled=false]:visible")
    answer = controls.get_by_role("button", name=re.compile("^(Yes|I have finished)$"))

    moves = 0
    while True:
        expect(offered.or_(answer).or_(person.verdict).first).to_be_visible()
        if person.verdict.is_visible():
            break
        # The bots do not wait, so what was offered may have gone.
        with suppress(Missed):
            if offered.count():
                offered.first.click(timeout=500)
            controls.locator(".primary").click(timeout=500)
            moves += 1

    assert moves > 0
    expect(person.page.locator(".standings")).to_contain_text(re.compile("You (win|lose)"))
    expect(person.page.locator(".debrief h2")).to_contain_text("Night 1")


def post(person, path, **form):
    cookies = {cookie["name"]: cookie["value"] for cookie in person.page.context.cookies()}
    headers = {"X-CSRFToken": cookies["csrftoken"]}
    answer = person.page.request.post(path, form=form, headers=headers)
    assert answer.ok
    return answer


def be_deported_before_the_end(person, against):
    """Hurries games along until the lot, which settles an empty ballot, falls on this person."""
    person.page.goto("/")
    for _game in range(30):
        link = post(person, "/games/ambassadors/play", against=against, nickname="Ada").url
        advance = f"/api/v1{urlsplit(link).path}/advance"
        while (table := post(person, advance).json())["status"] == "playing":
            if table["seat"] not in table["view"]["alive"]:
                person.page.goto(link)
                return
    raise AssertionError("the lot never fell on them")


def test_someone_who_is_out_skips_the_bots_to_the_end(visitor, patient):
    person = visitor(url=patient)
    be_deported_before_the_end(person, "bots")

    person.button("Skip to the end").click()

    expect(person.verdict).to_have_text(re.compile("The (Spies|Ambassadors) win"))
    expect(person.page.locator(".sides li").filter(has_text="Ada")).to_contain_text("out")


def test_a_learner_who_is_out_is_dealt_in_again_with_the_coach(visitor, patient):
    person = visitor(url=patient)
    be_deported_before_the_end(person, "tutorial")
    left_behind = person.page.url

    person.button("Deal again").click()

    expect(person.page).not_to_have_url(left_behind)
    expect(person.page.locator("#guide")).to_contain_text("Two of the seven")
    post(person, f"/api/v1/tables/{person.table()['id']}/advance")
    await_headline([person], "Night 1")
    expect(person.page.locator("#guide")).to_contain_text("Two of the seven")
    person.button("Hint").click()
    expect(person.page.locator(".tile[aria-pressed=true]")).to_have_count(1)
