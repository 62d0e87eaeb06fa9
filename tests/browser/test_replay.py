"""Results, the check of the seed, past games and replays, on a home network's plain HTTP."""

from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.support.cluster import Site
from tests.support.cluster.waiting import wait_for

# Seats, options, and what only the view of everything shows at the third move.
GAMES = {
    "black_spy": (3, {"deals": 1}, "#secrets .chip"),
    "ambassadors": (7, {}, ".tile [data-role]"),
    "logical_spies": (3, {"spying": "orders", "rounds": 1}, "#secrets dd"),
    "infiltration": (2, {}, ".inf-grid use"),
}
_POST = """([path, body]) => fetch(`/api/v1${path}`, {
    method: "POST",
    headers: {"X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1]},
    body: JSON.stringify(body),
}).then((answer) => answer.json())"""
_REMEMBER_OTHERS = """() => localStorage.setItem("commitments", JSON.stringify(
    JSON.parse(localStorage.commitments).map((seen) => ({...seen, commitment: "0".repeat(64)})),
))"""
_DIGESTS = """async (sizes) => {
    const {sha256} = await import("/static/tables/sha256.js");
    return sizes.map((size) => sha256(new Uint8Array(size).fill(200)));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(
        tmp_path_factory.mktemp("site"), env={"SPYHUB_PUBLIC_URL": "http://party.test"}
    ) as up:
        yield up
        assert "Traceback" not in up.log_text()


def play_out(person, game, seats, options):
    """The person sees the open table, then resigns, and comes back when the bots have finished."""
    page, wanted = person.page, {"game": game, "seats": seats, "options": options, "sit": seats > 2}
    table = f"/tables/{page.evaluate(_POST, ['/tables', wanted])['id']}"
    for _seat in range(seats - wanted["sit"]):
        page.evaluate(_POST, [f"{table}/bots", {"level": "easy"}])
    page.goto(table)
    expect(person.button("Start the game")).to_be_visible()
    page.goto(f"{table}/replay")
    person.sees("The game has not started.")
    for route in ("start", "resign"):
        page.evaluate(_POST, [f"{table}/{route}", {}])
    wait_for(lambda: person.table()["result"], "the bots to finish")
    page.goto(table)


def test_looking_back_at_each_game(visitor, site):
    ada = visitor(url=site.url.replace("127.0.0.1", "party.test"))
    page, place = ada.page, ada.page.locator("#place")
    ada.host("Ada")
    assert page.evaluate("() => crypto.subtle") is None
    sizes = [0, 32, 55, 56, 64, 200]
    assert page.evaluate(_DIGESTS, sizes) == [sha256(b"\xc8" * n).hexdigest() for n in sizes]

    for game, (seats, options, secrets) in GAMES.items():
        play_out(ada, game, seats, options)
        page.get_by_text("Fair deal").click()
        ada.sees("This browser has checked that nobody changed it after the game began.")
        expect(page.locator("#results :is(.scorepad, .round-list ol)")).to_be_visible()
        assert ada.accessibility_faults() == []
        moves = ada.table("/replay?view=all")["moves"]
        ada.link("Replay").click()
        page.get_by_label("Whose view").select_option("all")
        page.wait_for_url("**/replay?view=all&move=1")
        expect(place).to_have_text(f"1 / {moves}")
        ada.button("Next move").click()
        page.keyboard.press("ArrowRight")
        page.wait_for_url("**/replay?view=all&move=3")
        page.reload()
        expect(page.locator(secrets)).not_to_have_count(0)
        assert (ada.accessibility_faults(), ada.scrolls_sideways()) == ([], False)
        page.get_by_label("Whose view").select_option("spectator")
        expect(page.locator(secrets)).to_have_count(0)
        page.get_by_label("Whose view").select_option("all")
        expect(page.locator(secrets)).not_to_have_count(0)
        expect(place).to_have_text(f"3 / {moves}")
        page.get_by_role("slider").fill(str(moves - 1))
        ada.button("Play").click()
        expect(page.locator("#subtitle")).to_have_text("Game over")
        page.keyboard.press("Home")
        expect(place).to_have_text(f"1 / {moves}")

    page.goto("/me/games")
    page.get_by_label("Game", exact=True).select_option("black_spy")
    ada.button("Search").click()
    expect(page.locator(".past-games li")).to_have_count(1)
    assert ada.accessibility_faults() == []

    ada.link("Black Spy").click()
    ada.sees("Fair deal")
    ada.button("Scores").click()
    expect(page.locator("#scores .scorepad")).to_be_visible()
    ada.button("History").click()
    ada.link("Step through the game").click()
    expect(place).to_contain_text("1 / ")
    ada.link("Back to the table").click()
    ada.sees("Fair deal")
    page.evaluate(_REMEMBER_OTHERS)
    page.reload()
    ada.sees("The commitment is not the one that this browser saw earlier.")
    page.route("**/seed", lambda route: route.fulfill(json={"seed": "00" * 32}))
    page.reload()
    ada.sees("The seed does not match its commitment.")
