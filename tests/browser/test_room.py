"""A living room: one large screen and a phone each, on a home network's plain HTTP."""

import pytest
from playwright.sync_api import expect

from games.common.links import qr_code
from tests.browser.ambassadors_page import (
    TITLE,
    assert_fits_and_is_accessible,
    await_headline,
    name_player,
    tile,
)
from tests.browser.person import DESKTOP, play_until
from tests.browser.room_mode import (
    EAR,
    assert_a_long_press_does_nothing_else,
    assert_alike,
    await_speech,
    holding_card,
    move_seat,
    pair,
    pick_alike,
    read_cards,
    role_on,
)
from tests.support.cluster import Site
from tests.support.cluster.ports import reserved_port
from tests.support.cluster.site import Server

NAMES = ("Ada", "Ben", "Cléo", "Dev", "Eli", "Fay", "Gus")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Site(folder, env={"SPYHUB_BOT_PAUSE": "0.05"}, servers=0) as home, reserved_port() as port:
        home.env["SPYHUB_PUBLIC_URL"] = f"http://party.test:{port}"
        server = Server(home, port, ())
        home.servers.append(server)
        try:
            server.start()
            yield home
        finally:
            server.stop()
        assert "Traceback" not in home.log_text()


@pytest.fixture
def address(site):
    return site.env["SPYHUB_PUBLIC_URL"]


@pytest.fixture
def tv(visitor, address):
    screen = visitor(DESKTOP, url=address)
    screen.page.add_init_script(EAR)
    screen.page.goto("/tv")
    return screen


def gather(tv, phones):
    host = phones["Ada"]
    assert tv.accessibility_faults() == []
    link = pair(tv, host, TITLE)
    assert link.startswith("http://party.test:")
    for name in NAMES[1:]:
        phones[name].enter(link, name)
    for person in (tv, host):
        assert not person.page.evaluate("() => isSecureContext")
    expect(tv.page.locator(".guests li")).to_have_text(list(NAMES))
    assert tv.accessibility_faults() == []
    host.choose("Clock", "A day a turn")
    host.button("Start the game").click()


def play_again(tv, phones):
    phones["Ada"].button("Play again").click()
    expect(tv.page.locator(".guests li")).to_have_text(list(NAMES))
    for name, phone in phones.items():
        expect(phone.page.locator("#waiting-room .chair", has_text="you ·")).to_contain_text(name)
    phones["Ada"].button("Start the game").click()
    await_headline([tv, *phones.values()], "Night 1")


def test_seven_guests_play_a_whole_game_round_one_screen(visitor, address, tv):
    phones = {name: visitor(url=address) for name in NAMES}
    gather(tv, phones)

    await_headline([tv, *phones.values()], "Night 1")
    await_speech(tv, "2 of you are Spies")
    expect(tv.page.locator("#captions")).to_contain_text("Each of you, choose a name")
    expect(tv.page.locator("[data-role]")).to_have_count(0)
    cast = read_cards(phones)
    assert_a_long_press_does_nothing_else(phones["Ada"])
    spy, last_spy = cast["spy"]
    [diplomat], [investigator] = cast["diplomat"], cast["investigator"]
    victim, witness, bystander = cast["ambassador"]
    with holding_card(phones[spy]) as card:
        expect(card).to_contain_text(f"With you: {last_spy}.")
    name_player(phones[spy], last_spy, "Pick")
    expect(phones[spy].button("Pick")).to_be_hidden()
    assert_alike(phones.values())
    assert_fits_and_is_accessible(phones[spy])
    before_the_picks = tv.page.inner_html(".embassy")
    pick_alike({name: phones[name] for name in NAMES if name != victim}, victim, diplomat)
    assert tv.page.inner_html(".embassy") == before_the_picks
    with holding_card(phones[spy]) as card:
        expect(card).to_contain_text(f"The Spies' picks: {victim} (2).")
    name_player(phones[victim], spy, "Pick")

    await_headline([tv, *phones.values()], "Day 1")
    tv.sees("tap a name on your phone")
    expect(tile(tv, victim)).to_contain_text("Ambassador")
    await_speech(tv, "an Ambassador")
    phones[victim].sees("You are out")

    host = phones["Ada"]
    dead_phone, phones[last_spy] = phones[last_spy], visitor(url=address)
    move_seat(host, last_spy, phones[last_spy])
    host = phones["Ada"]
    assert role_on(phones[last_spy]) == "spy"
    expect(dead_phone.page.locator("#subtitle")).to_contain_text("Watching")
    expect(dead_phone.button("Hold to see your role")).to_be_hidden()
    expect(tv.page.locator("#captions")).to_contain_text(f"{last_spy}'s seat has moved")
    dead_phone.page.close()

    name_player(phones[witness], spy, "Accuse")
    await_headline([tv], f"{spy} is accused")
    phones[spy].button("I have finished").click()
    for name in (witness, bystander, diplomat, investigator):
        phones[name].button("Yes").click()
    phones[spy].button("No").click()
    expect(tile(tv, spy)).to_contain_text("No")
    expect(tv.page.locator(".figure b")).to_have_text([witness, spy])
    expect(tv.page.locator(".tally p > *")).to_have_text(["4 yes", "4 to deport", "1 no"])
    assert_fits_and_is_accessible(tv)
    phones[last_spy].button("No").click()
    await_speech(tv, f"With 4 votes, {spy} is deported.")

    night = {witness: last_spy, bystander: witness, last_spy: witness}
    for name, target in (night | {diplomat: witness, investigator: last_spy}).items():
        await_headline([phones[name]], "Night 2")
        name_player(phones[name], target, "Pick")

    for person in (tv, *phones.values()):
        expect(person.verdict).to_have_text("The Ambassadors win")
        expect(person.page.locator(".sides li")).to_have_count(7)
        expect(person.page.locator(".debrief")).to_contain_text(f"The Spies went for {victim}.")
    await_speech(tv, "The Ambassadors win")
    for text in (f"{witness} accused {spy}", f"{diplomat}, the Diplomat, rescued {witness}!"):
        host.button("Later").click()
        expect(host.page.locator(".debrief")).to_contain_text(text)
    assert tv.accessibility_faults() == host.accessibility_faults() == []

    play_again(tv, phones)


def test_a_full_room_fits_the_screen_before_and_after_its_game(visitor, address, tv):
    def assert_nothing_is_cut():
        boxes = "document.querySelectorAll('.welcome, .finale > *')"
        cut = f"() => [...{boxes}].filter(box => box.scrollHeight > box.clientHeight).length"
        assert tv.page.evaluate(cut) == 0

    host = visitor(url=address)
    code = tv.page.inner_text("#code")
    pair(tv, host, TITLE)
    host.choose("Rounds", "At most 1")
    for count in range(2, 25):
        host.button("Add: easy bot").click()
        expect(tv.page.locator(".guests li")).to_have_count(count)
    assert_nothing_is_cut()

    host.button("Start the game").click()
    await_headline([tv, host], "Night 1")
    assert_fits_and_is_accessible(tv)
    host.from_menu("Resign")
    host.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(tv.page.locator(".sides li")).to_have_count(24)
    assert_nothing_is_cut()
    tv.sees(f"For another game, type {code}")


def test_a_screen_on_the_server_itself_invites_phones_and_shows_black_spy(visitor, address):
    tv, host = visitor(DESKTOP), visitor(url=address)
    tv.page.goto("/tv")
    assert "127.0.0.1" in tv.page.url
    pairing = f"{address}/pair?code={tv.page.inner_text('#code')}"
    expect(tv.page.locator(".big-qr")).to_have_attribute("src", qr_code(pairing))
    assert pair(tv, host, "Black Spy").startswith(address)

    host.button("Fill with bots and start").click()
    trick = host.page.locator(".spot spy-card")

    def must_follow():
        return host.offered.count() and trick.count()

    play_until(must_follow, {host: lambda: must_follow() or host.move()})

    expect(tv.page.locator(".spot spy-card")).to_have_count(trick.count())
    expect(tv.hand).to_have_count(0)
    assert tv.accessibility_faults() == []
