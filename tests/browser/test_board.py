import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, play_until

# How much of each card can be tapped, measured by what is really under each point.
_TAPPABLE = """cards => cards.map(card => {
    const box = card.getBoundingClientRect();
    const hits = (x, y) => card.contains(document.elementFromPoint(box.left + x, box.top + y));
    return [1, 42].every(x => [1, 42].every(y => hits(x, y)));
})"""


def test_one_tap_from_the_front_page_starts_an_untimed_game_against_bots(visitor):
    guest = visitor()
    guest.play_bots()

    table = guest.table()
    assert [player["bot"] for player in table["players"]] == [False, True, True, True]
    assert table["deadline"] is None
    expect(guest.page.locator("#narration")).to_contain_text("drew the highest card")
    guest.button("Menu").click()
    with guest.page.expect_response("**/speed"):
        guest.page.get_by_label("Speed of the bots").select_option(label="Fast")
    assert guest.table()["bot_speed"] == "fast"


def test_the_pass_is_marked_and_a_barred_card_says_why(visitor):
    guest = visitor()
    guest.play_bots()
    guest.move()
    guest.await_turn()
    view = guest.table()["view"]
    if not any(view["tricks"]):
        assert guest.cards(guest.page.locator('[data-mark="new"]')) == view["received"]

    barred = guest.page.locator('.hand [aria-disabled="true"]')
    while not (guest.table()["view"]["trick"] and barred.count()):
        guest.move()
        guest.await_turn()
    table = guest.table()
    assert guest.cards(guest.offered) == table["prompts"][0]["from"]
    guest.tap(guest.cards(barred)[0])
    expect(guest.instruction).to_contain_text("was led. You hold that colour or number")

    card = guest.cards(guest.offered)[0]
    guest.tap(card)
    expect(guest.card(card)).to_have_attribute("aria-pressed", "true")
    assert guest.table()["cursor"] == table["cursor"], "one tap must only lift"
    guest.button("Play").click()
    expect(guest.card(card)).to_have_count(0)

    guest.await_turn()
    guest.button("Last trick").click()
    shown = guest.page.locator("dialog spy-card")
    expect(shown).to_have_count(4)
    assert card in shown.evaluate_all("all => all.map(card => card.getAttribute('card'))")


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_a_full_hand_fits_a_small_phone_with_44_px_targets(visitor, seats):
    host = visitor()
    host.host("Ada", Seats=str(seats))
    host.button("Fill with bots and start").click()
    host.await_turn()

    assert host.hand.evaluate_all(_TAPPABLE) == [True] * (60 // seats)
    assert host.hand.first.bounding_box()["width"] >= 70
    assert host.page.evaluate("() => document.documentElement.scrollHeight <= innerHeight")
    for plate in host.page.locator(".plate").all():
        expect(plate).to_be_in_viewport(ratio=0.99)
    assert host.table()["clock"] == "live"


def test_a_finished_deal_is_summed_up_and_entered_in_the_scorepad(visitor):
    host = visitor(DESKTOP, color_scheme="dark")
    host.host("Ada", Seats="6", Length="Two deals", Clock="Untimed")
    host.button("Fill with bots and start").click()
    summary = host.page.locator(".summary")

    play_until(summary.is_visible, {host: lambda: summary.is_visible() or host.move()})

    scores = host.table("/scorepad")["rounds"][0]["scores"]
    line = host.page.locator("#scores tr", has_text="Deal 1").locator("td")
    expect(line).to_have_text([str(score).replace("-", "−") for score in scores])
    expect(summary).to_contain_text("Deal 1 is over")
    host.button("History").click()
    host.page.locator("#history summary", has_text="Deal 1").click()
    expect(host.page.locator("#history .tricks .chip")).to_have_count(60)
    assert host.accessibility_faults() == []
