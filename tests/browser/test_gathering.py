"""Friends arrive, talk, watch, pause and leave."""

from playwright.sync_api import expect

from tests.browser.person import DESKTOP

MARKUP = "<img src=x onerror=alert(1)>"


def say(person, text):
    person.page.get_by_label("Your message").fill(text)
    person.button("Send").click()
    expect(person.page.locator("#chat-lines")).to_contain_text(text)


def test_a_late_friend_takes_a_bots_seat_and_becomes_the_host(visitor):
    ada, ben = visitor(), visitor()
    link = ada.host("Ada", Seats="3")
    ada.sees("This link works on this computer only")
    ada.sees("About 24 minutes")
    ada.choose("Length", "One deal")
    ada.sees("About 4 minutes")
    expect(ada.button("Add: expert bot")).to_be_visible()
    ada.button("Add: easy bot").click()
    ada.button("Add: bot").click()
    expect(ada.button("Start the game")).to_be_visible()

    ben.enter(link, "ADA", "Watch")
    ben.sees("Every seat is taken")
    ada.button("Remove Magpie").click()
    ben.button("Take a seat").click()
    ada.button("Remove ADA 2").click()
    ben.sees("The host removed you from the table of Black Spy.")
    ben.button("Take a seat").click()
    expect(ben.page.locator("#table-notice")).to_be_hidden()
    ada.sees("ADA 2")
    ada.button("Leave").click()

    ben.sees("you · host")
    expect(ben.button("Fill with bots and start")).to_be_visible()


def test_talk_is_text_and_spectators_are_heard_only_afterwards(visitor):
    ada, ben, spectator = visitor(DESKTOP), visitor(DESKTOP), visitor(DESKTOP)
    link = ada.host(MARKUP, Seats="3", Length="One deal", Clock="Untimed")
    ben.enter(link, "Ben")
    ada.sees("1 free seat")
    ada.button("Fill with bots and start").click()
    ada.await_turn()
    spectator.enter(link, "Eve", "Watch")
    spectator.sees("Watching · Deal 1")
    expect(spectator.page.locator(".plate").first).to_contain_text(MARKUP)
    expect(spectator.hand).to_have_count(0)
    for person in (ada, ben, spectator):
        person.button("Chat").click()

    say(spectator, "She has them all")
    say(ada, MARKUP)
    expect(ben.page.locator("#chat-lines li")).to_have_text([f"{MARKUP} (guest) {MARKUP}"])
    expect(ben.page.locator('img[src="x"]')).to_have_count(0)

    for person in (ada, ben):
        person.from_menu("Resign")
        person.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(ben.verdict).to_have_text("Magpie wins")
    expect(ben.page.locator("#chat-lines")).to_contain_text("She has them all")


def test_a_pause_stops_the_clock_and_the_lobby_leads_back(visitor):
    ada, ben = visitor(), visitor()
    link = ada.host("Ada", Seats="3", Clock="A day a turn")
    ben.enter(link, "Ben")
    ben.button("Chat").click()
    ada.sees("1 free seat")
    ada.button("Fill with bots and start").click()
    ben.await_turn()
    expect(ben.page.locator("#chat")).to_be_visible()
    ben.page.get_by_label("Your message").fill("Back in five")
    ben.page.reload()
    expect(ben.page.get_by_label("Your message")).to_have_value("Back in five")
    expect(ben.page.locator("#clock")).to_have_text("23 h 59")

    ben.from_menu("Pause")
    ada.sees("Ben asks to pause.")
    ada.button("Agree").click()
    ben.sees("The game is paused")
    expect(ben.page.locator("#clock")).to_be_hidden()
    expect(ben.offered).to_have_count(0)

    ben.page.goto("/")
    ben.sees("Paused")
    ada.button("Resume").click()
    ben.page.get_by_role("link", name="Your turn").click()
    ben.move()


def test_a_guest_who_signs_up_in_mid_game_keeps_their_seat(visitor):
    guest = visitor()
    guest.play_bots()
    hand = guest.cards()

    guest.page.goto("/")
    guest.sign_up("Dora")
    guest.page.get_by_role("link", name="Your turn").click()

    guest.await_turn()
    assert guest.cards() == hand
    expect(guest.page.locator(".south .plate")).to_contain_text("Dora")
