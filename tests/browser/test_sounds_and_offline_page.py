"""Sounds, and the page for when the site cannot be reached."""

from playwright.sync_api import expect

from tests.browser.flaky_proxy import proxy_to

_COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };
"""
# How many tones a seat hears as a card lands and its turn comes.
_TONES_AT = """async ([room, secret]) => {
    const { withSounds } = await import("/static/tables/sounds.js");
    const game = { audible: new Set(["landed"]), isSecretPhase: () => secret };
    const screen = withSounds({ show() {}, animate() {} }, game);
    const [table, before] = [{ room, status: "playing", prompts: [{}] }, window.tones];
    screen.animate({ type: "landed" }, table);
    screen.show(table);
    return window.tones - before;
}"""


def test_sounds_tell_no_secret_and_stay_muted(visitor):
    guest = visitor()
    page = guest.page
    page.add_init_script(_COUNT_TONES)
    guest.play_bots()
    guest.move()
    guest.move()
    page.wait_for_function("() => tones > 0")
    assert page.evaluate(_TONES_AT, [False, False]) > 0
    assert page.evaluate(_TONES_AT, [True, False]) == page.evaluate(_TONES_AT, [False, True]) == 0

    guest.button("Menu").click()
    page.get_by_label("Sounds").select_option(label="Sounds off")
    page.reload()
    guest.move()
    guest.await_turn()
    assert page.evaluate("tones") == 0


def test_a_page_that_cannot_be_reached_says_so_and_is_tried_again(visitor, site):
    with proxy_to(site) as proxy:
        reader = visitor(url=proxy.url, service_workers="allow")
        reader.page.goto("/")
        reader.page.evaluate("() => navigator.serviceWorker.ready.then(() => {})")

        proxy.cut()
        reader.page.goto("/games/black_spy/rules")
        expect(reader.page.locator("h1")).to_have_text("No connection")
        expect(reader.page.locator("h1")).to_have_css("text-transform", "uppercase")

        proxy.mend()
        reader.link("Try again").click()
        expect(reader.page.locator("h1")).to_contain_text("Black Spy")
