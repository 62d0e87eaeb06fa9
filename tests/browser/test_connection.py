import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.flaky_proxy import proxy_to
from tests.support.cluster import Site


@pytest.fixture
def proxy(site):
    with proxy_to(site) as relay:
        yield relay


def pass_three(person):
    cards = person.cards()[:3]
    for card in cards:
        person.tap(card)
    person.button("Pass").click()
    return cards


def passes_made(person):
    events = person.table("/events")["items"]
    return [event["cards"] for event in events if event["type"] == "cards_given"]


def test_a_move_tapped_offline_is_shown_as_unsent_and_then_applied_once(visitor, proxy):
    guest = visitor(url=proxy.url)
    guest.play_bots()
    proxy.cut()
    guest.sees("Reconnecting")

    cards = pass_three(guest)
    guest.sees("Not sent yet")
    expect(guest.page.locator('[data-mark="unsent"]')).to_have_count(3)
    proxy.mend()

    expect(guest.card(cards[0])).to_have_count(0)
    expect(guest.page.locator("#offline")).to_be_hidden()
    assert passes_made(guest) == [cards]
    # Cards drawn from now on need no network.
    expect(guest.page.locator('[data-mark="new"] .figure use[href^="#"]').first).to_be_visible()

    stalled = guest.page.get_by_text("The table is slow to load.")
    expect(stalled).to_be_hidden()
    guest.page.route("**/tables/main.js", lambda route: route.abort())
    guest.page.reload()
    stalled.evaluate("banner => banner.getAnimations().forEach(wait => wait.finish())")
    expect(stalled).to_be_visible()


def test_an_unsent_move_outlives_its_page_and_is_applied_once(visitor, proxy):
    guest = visitor(url=proxy.url)
    guest.play_bots()
    table = guest.page.url
    proxy.cut()
    guest.sees("Reconnecting")
    cards = pass_three(guest)
    guest.sees("Not sent yet")
    guest.page.goto("about:blank")
    proxy.mend()

    guest.page.goto(table)

    expect(guest.page.locator("#narration")).to_contain_text("It is played now")
    assert passes_made(guest) == [cards]


def test_a_move_whose_answer_is_lost_on_a_silent_socket_is_applied_once(visitor, proxy):
    guest = visitor(url=proxy.url)
    guest.play_bots()
    proxy.lose_answers()

    cards = pass_three(guest)

    expect(guest.card(cards[0])).to_have_count(0)
    guest.await_turn()
    assert passes_made(guest) == [cards]
    expect(guest.page.locator("#narration")).not_to_contain_text("withdrawn")


def test_a_host_who_drops_out_stalls_nobody_and_catches_up(visitor, site, proxy):
    host, friend = visitor(url=proxy.url), visitor()
    link = host.host("Ada", Seats="3", Clock="Custom")
    host.choose("Passing", "10 seconds")
    friend.enter(link.replace(proxy.url, site.url), "Ben")
    host.sees("1 free seat")
    host.button("Fill with bots and start").click()
    host.await_turn()
    proxy.cut()
    pass_three(host)

    friend.sees("Ada ran out of time")
    friend.button("Chat").click()
    friend.page.get_by_label("Your message").fill("Where did you go?")
    friend.button("Send").click()
    proxy.mend()

    expect(host.page.locator("#narration")).to_contain_text("Your move was withdrawn")
    expect(host.page.locator('[data-mark="unsent"]')).to_have_count(0)
    expect(host.page.locator("#chat-lines")).to_contain_text("Where did you go?")
    expect(host.hand).to_have_count(20)
    expect(host.page.locator('[data-mark="new"]')).to_have_count(3)
    assert host.cards() == host.table()["view"]["hand"]


def test_a_phone_that_wakes_after_an_hour_on_a_dead_socket_catches_up(visitor, site, proxy):
    host, sleeper = visitor(), visitor(url=proxy.url)
    sleeper.page.clock.install()
    link = host.host("Ada", Seats="3", Clock="A day a turn")
    sleeper.enter(link.replace(site.url, proxy.url), "Ben")
    host.sees("1 free seat")
    host.button("Fill with bots and start").click()
    sleeper.move()
    # While a phone sleeps, its page runs no timer and its socket dies without a word.
    sleeper.page.clock.pause_at(time.time() + 3)
    proxy.lose_answers()
    host.move()
    expect(host.hand).to_have_count(20)
    assert sleeper.hand.count() == 17

    sleeper.page.clock.fast_forward("01:00:00")
    sleeper.page.clock.resume()

    expect(sleeper.page.locator('[data-mark="new"]')).to_have_count(3)
    expect(sleeper.page.locator("#offline")).to_be_hidden()
    # The hour passed for the phone alone, so its countdown must be set by the server again.
    expect(sleeper.page.locator("#clock")).to_have_text(re.compile(r"^23 h 5\d$"))


@pytest.mark.parametrize("minutes", [-10, 10])
def test_the_countdown_is_right_on_a_phone_whose_clock_is_wrong(visitor, minutes):
    host, friend = visitor(), visitor()
    friend.page.clock.set_system_time(time.time() + minutes * 60)
    link = host.host("Ada", Seats="3", Clock="Custom")
    host.choose("Passing", "5 minutes")
    friend.enter(link, "Ben")
    host.sees("1 free seat")
    host.button("Fill with bots and start").click()

    assert round((friend.page.evaluate("() => Date.now()") / 1000 - time.time()) / 60) == minutes
    expect(friend.page.locator("#clock")).to_have_text(re.compile(r"^4:\d\d$"))


def test_a_page_outlives_its_server_over_plain_http_on_a_home_network(visitor, tmp_path):
    with Site(tmp_path, servers=0) as home:
        home.env["SPYHUB_PUBLIC_URL"] = "http://party.test"
        server = home.add_server()
        server.start()
        guest = visitor(url=f"http://party.test:{server.port}")
        guest.play_bots()
        assert not guest.page.evaluate("() => isSecureContext")

        server.kill()
        guest.sees("Reconnecting")
        cards = pass_three(guest)
        server.start()

        expect(guest.card(cards[0])).to_have_count(0)
        guest.move()
