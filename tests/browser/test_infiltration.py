from itertools import chain

from playwright.sync_api import expect

from tests.browser.person import DESKTOP

GAME = "Infiltration"
AS_PRINTED = {"Variant": "As printed", "Black": "First seat"}


def square(person, name):
    return person.page.locator(f'#board [data-square="{name}"]')


def squares(person, selector):
    found = person.page.locator(f"#board [data-square]{selector}")
    return sorted(found.evaluate_all("all => all.map(cell => cell.dataset.square)"))


def tap(person, *names):
    for name in names:
        square(person, name).click()


def await_move(person, origin):
    expect(square(person, origin)).to_contain_class("movable")


def lay_traps(person, files):
    """Lays the traps by tapping. A tap on a free square brings that row's trap there."""
    for row in "3456":
        wanted = {file + row for file in files}
        laid = {name for name in squares(person, ":has(.trap)") if name[1] == row}
        for origin, target in zip(sorted(laid - wanted), sorted(wanted - laid), strict=True):
            tap(person, origin, target)


def test_two_friends_play_classic_by_drag_tap_and_keyboard_and_swap_colours(visitor):
    ada, ben = visitor(motion="no-preference"), visitor(DESKTOP)
    link = ada.host("Ada", GAME, **AS_PRINTED, Clock="Untimed")
    ben.enter(link, "Ben")
    ada.button("Start the game").click()
    for person, files in ((ada, "b"), (ben, "a")):
        expect(person.button("Ready")).to_be_visible()
        lay_traps(person, files)
    ada.page.reload()
    expect(ada.button("Ready")).to_be_visible()
    assert squares(ada, ":has(.trap)") == ["b3", "b4", "b5", "b6"]
    # White's spies go to the back corner, out of the way.
    for origin, file in zip(squares(ben, ":has(.spy)"), "abcde", strict=True):
        square(ben, origin).drag_to(square(ben, f"{file}8"))
    if "g2" not in squares(ada, ":has(.spy)"):
        tap(ada, "g2")
    assert ada.accessibility_faults() == []
    ada.button("Ready").click()
    ada.sees("Waiting for Ben")
    assert squares(ben, ":has(.spy-black)") == []
    ben.button("Ready").click()

    await_move(ada, "g2")
    nearest = "cell => cell.parentElement.lastElementChild.dataset.square"
    assert [square(person, "a1").evaluate(nearest) for person in (ada, ben)] == ["h1", "a8"]
    assert squares(ada, ":has(.trap)") == ["b3", "b4", "b5", "b6"]
    square(ada, "g2").drag_to(square(ada, "g3"))

    await_move(ben, "a8")
    assert (squares(ben, ".last"), squares(ben, ".safe")) == (["g2", "g3"], ["g3"])
    square(ben, "a8").focus()
    ben.page.keyboard.press("Enter")
    assert squares(ben, ".legal") == ["a7", "b7"]
    ben.page.keyboard.press("ArrowUp")
    ben.page.keyboard.press("Enter")

    await_move(ada, "g3")
    ada.button("Mark squares").click()
    with ada.page.expect_response(lambda answer: answer.request.method == "PATCH"):
        tap(ada, "e5")
    ada.page.reload()
    expect(square(ada, "e5")).to_have_attribute("aria-label", "e5, marked as a trap")
    tap(ada, "g3", "g4")

    await_move(ben, "a7")
    tap(ben, "a7", "a6")
    ben.sees("Stepping there loses the game")
    ben.button("Cancel").click()
    for white, black in (("a7 a8", "g4 g5"), ("a8 a7", "g5 g6"), ("a7 a8", "g6 g7")):
        for person, move in ((ben, white), (ada, black)):
            await_move(person, move[:2])
            tap(person, *move.split())
    await_move(ben, "a8")
    ben.sees("25 moves left")
    tap(ben, "a8", "a7")
    await_move(ada, "g7")
    tap(ada, "g7", "h8")

    expect(ada.verdict).to_have_text("You win")
    expect(ben.page.locator(".debrief .inf-grid .trap")).to_have_count(8)
    assert ben.accessibility_faults() == []
    ben.button("Rematch").click()
    ada.button("Join the rematch").click()
    ben.button("Start the game").click()
    expect(ben.page.locator("#board .spy-black.spy")).to_have_count(5)
    ben.from_menu("Resign")
    ben.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    ben.sees("Ben resigned.")


def test_a_newcomer_plays_recon_against_a_bot_from_the_front_page(visitor):
    ada = visitor()
    ada.page.goto("/")
    ada.box_in_lobby(GAME).get_by_role("button", name="Play bots now").click()
    ada.button("Ready").click()
    movable = ada.page.locator("#board:visible .movable")
    expect(ada.page.locator("#board .report")).to_have_count(5)
    reports = ada.table()["view"]["reports"]
    assert {name: int(square(ada, name).inner_text()) for name in reports} == reports
    assert ada.accessibility_faults() == []

    expect(movable.first).to_be_visible()
    ada.button("Hint").click()
    expect(ada.page.locator("#board .suggested")).to_have_count(2)
    for name in squares(ada, ".suggested"):
        expect(ada.page.locator("#guide")).to_contain_text(name)
    assert ada.page.locator("h1").evaluate("title => title.scrollWidth <= title.clientWidth")
    while not (table := ada.table())["result"]:
        view = table["view"]
        moves = [move for move in table["prompts"][0]["from"] if move[3:] not in view["traps"]]
        forward = max if view["black"] == table["seat"] else min
        tap(ada, *forward(moves, key=lambda move: move[4]).split("-"))
        expect(movable.or_(ada.verdict).first).to_be_visible()

    expect(ada.page.locator(".debrief .inf-grid .trap")).to_have_count(14)
    ada.page.get_by_label("Go through the moves").fill("0")
    ada.sees("The start")
    spies = ada.page.locator(".debrief [data-square]:has(.spy)")
    starts = sorted(spies.evaluate_all("all => all.map(cell => cell.dataset.square)"))
    assert starts == sorted(name for side in table["view"]["start"] for name in side)
    expect(ada.page.locator(".debrief .report")).to_have_count(5)

    ada.button("Rematch").click()
    expect(ada.button("Ready")).to_be_visible()


def test_a_set_up_left_on_a_closed_phone_is_the_one_that_is_played(visitor):
    ada, ben = visitor(), visitor()
    link = ada.host("Ada", GAME, **AS_PRINTED, Clock="Untimed")
    ben.enter(link, "Ben")
    ada.button("Start the game").click()
    expect(ben.button("Ready")).to_be_visible()
    lay_traps(ben, "h")
    expect(ada.button("Ready")).to_be_visible()
    shown = {person: squares(person, ".movable") for person in (ada, ben)}
    for person, pieces in shown.items():
        while sorted(chain(*person.table()["drafts"].values())) != pieces:
            person.page.wait_for_timeout(50)
    ben.page.goto("about:blank")

    ada.from_menu("Move the game on")
    ada.button("Move it on").click()
    ada.sees("Your set-up was played as it stood.")
    ben.page.goto(link)
    for person, pieces in shown.items():
        table = person.table()
        assert sorted(table["view"]["spies"][table["seat"]] + table["view"]["traps"]) == pieces


def test_a_move_is_queued_on_the_board_and_never_unawares_onto_ones_own_trap(visitor):
    ada, ben = visitor(), visitor()
    ben.enter(ada.host("Ada", GAME, **AS_PRINTED, Clock="A day a turn"), "Ben")
    ada.button("Start the game").click()
    expect(ben.button("Ready")).to_be_visible()
    lay_traps(ben, "a")
    if "b7" not in squares(ben, ":has(.spy)"):
        tap(ben, "b7")
    for person in (ada, ben):
        person.button("Ready").click()

    ben.button("Queue a move").click()
    tap(ben, "b7", "a6")
    ben.sees("Your own trap is on a6")
    ben.button("Cancel").click()
    tap(ben, "b7", "b8")
    ben.sees("Queued: b7 → b8")
    assert squares(ben, ".queued") == ["b7", "b8"]

    origin = squares(ada, ".movable")[0]
    tap(ada, origin, f"{origin[0]}1")
    expect(square(ada, "b8").locator(".spy-white")).to_be_visible()
