import time
from random import Random

from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE

GAME = "Logical Spies"


def shown(person, selector):
    return person.page.locator(selector).locator("visible=true")


def start(host, guest, **settings):
    link = host.host("Ada", GAME, Seats="2", Clock="Untimed", **settings)
    guest.enter(link, "Ben")
    host.button("Start the game").click()


def show_on(tv, host):
    tv.page.goto("/tv")
    pair = """([id, code]) => fetch(`/api/v1/tables/${id}/screens`, {
        method: "POST",
        headers: {
            "Content-Type": "application/json",
            "X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1],
        },
        body: JSON.stringify({code}),
    }).then(answer => answer.status)"""
    assert host.page.evaluate(pair, [host.table()["id"], tv.page.inner_text("#code")]) == 200


def take_a_turn(person):
    """Accuses of what the sheet has ticked or, failing that, of anything it has not crossed out."""
    # A key that was meant for the race opens the cards too, if the turn has just begun.
    if not shown(person, ".ls-accusing").count():
        shown(person, ".others .offered").first.click()
    shown(person, ".choices button:not(.no)").first.click()
    person.page.locator(".ls-accusing .primary").click()


def play_to_the_end(people, random):
    give_up = time.monotonic() + 300
    while not all(person.verdict.is_visible() for person in people):
        assert time.monotonic() < give_up, "the game stalled"
        for person in people:
            if person.button("Done").is_visible():
                person.button("Done").click()
            elif person.button("Give orders").is_visible():
                person.button("Give orders").click()
            elif person.button("End turn").is_visible():
                take_a_turn(person)
            else:
                # Both draw and pass by keyboard. A key that does not apply does nothing.
                person.page.keyboard.press(random.choice("dd1"))
                person.page.wait_for_timeout(50)


def test_two_friends_race_to_the_end(visitor):
    ada, ben = visitor(motion="no-preference"), visitor(DESKTOP)
    start(ada, ben, **{"Logic sheet": "Fills itself", "Length": "One round"})

    # The draw shows at the tap, before any answer can have come.
    pile = ada.page.locator(".own.offered")
    expect(pile).to_be_visible()
    at_the_tap = """plate => {
        plate.click();
        return [plate.querySelector('.pile b').textContent, document.getAnimations().length > 0];
    }"""
    assert pile.evaluate(at_the_tap) == ["3", True]
    expect(ben.page.locator(".others .pile b")).to_have_text("3")
    assert ben.page.locator(".others [data-card]").count() == 0
    table, sheet = shown(ben, ".ls-seats").bounding_box(), shown(ben, ".ls-sheet").bounding_box()
    assert table["x"] + table["width"] <= sheet["x"]
    portraits = [player["portrait"] for player in ben.table()["players"]]
    for seat, code in enumerate(portraits):
        assert code in shown(ben, f'[data-seat="{seat}"] .portrait').get_attribute("src")
    assert ada.accessibility_faults() == []

    ada.page.set_viewport_size({"width": 740, "height": 360})
    own, sheet = shown(ada, ".own").bounding_box(), ada.button("Sheet").bounding_box()
    assert own["x"] + own["width"] < sheet["x"]
    assert own["y"] + own["height"] <= 360
    ada.page.set_viewport_size(PHONE)

    play_to_the_end([ada, ben], Random(1))

    events = ada.table("/events")["items"]
    assert {"kept", "collected", "accused"} <= {event["type"] for event in events}
    assert not any(event.get("by_server") for event in events)
    faces = ada.cards(ada.page.locator(".debrief [data-card]"))
    assert faces == [card for cards in ada.table()["view"]["identities"] for card in cards]
    expect(ada.page.locator(".ls-identity").first).to_contain_text("hidden")
    assert ada.page.locator(".ls-identity .portrait").count() == 2
    ada.button("Later").click()
    ada.sees(" sure of ")


def test_two_friends_give_orders_watch_the_replay_and_keep_their_sheets(visitor):
    ada, ben, tv = visitor(), visitor(DESKTOP), visitor(DESKTOP)
    link = ada.host(
        "Ada", GAME, Seats="2", Clock="Untimed", Spying="Give orders", Length="One round"
    )
    show_on(tv, ada)
    ben.enter(link, "Ben")
    ada.button("Start the game").click()

    ada.button("Show cards").click()
    expect(ada.button("Hide cards")).to_be_visible()

    ada.button("Sheet").click()
    squares = ada.page.locator(".ls-sheet td button:not(.proven)")
    for square in (0, 1, 1, 2):
        squares.nth(square).click()
    ada.button("Undo").click()
    grid = ada.page.locator(".ls-sheet td button")
    grid.first.focus()
    for key in ("ArrowDown", "ArrowRight", "ArrowRight"):
        ada.page.keyboard.press(key)
    expect(grid.nth(3)).to_be_focused()
    ada.page.locator(".ls-sheet .proven.yes").click()
    ada.sees("is your own card.")
    assert ada.accessibility_faults() == []
    laptop = visitor(DESKTOP, storage_state=ada.page.context.storage_state())
    laptop.page.goto(ada.page.url)
    laptop.button("Sheet").click()
    expect(laptop.page.locator(".ls-sheet td button:not(.proven)")).to_have_text(
        ["✓", "✕", "", "", "", "", ""]
    )
    laptop.page.close()
    ada.page.keyboard.press("Escape")
    expect(ada.page.locator(".ls-sheet")).to_be_hidden()

    for person in (ada, ben):
        person.button("Give orders").click()
    expect(tv.page.locator("#captions")).to_contain_text("After the search")
    ada.button("Text").click()
    lines = ada.page.locator(".ls-replay li").all_inner_texts()
    seen = [event for event in ada.table("/events")["items"] if event["type"] == "saw"]
    assert sum(":" in line for line in lines) == len(seen) > 0
    ada.button("Text").click()
    caption = ada.page.locator(".ls-replay .caption")
    step = int(ada.page.locator(".ls-replay .place").inner_text().split()[0]) - 1
    ada.button("Step back").click()
    expect(caption).to_have_text(lines[max(step - 1, 0)])
    ada.button("Step forward").click()
    expect(caption).to_have_text(lines[max(step, 1)])
    assert ada.accessibility_faults() == []

    for person in (ada, ben):
        person.button("Done").click()
    accuser = (ada, ben)[ada.table()["view"]["accuser"]]
    accuser.page.keyboard.press("1")
    expect(accuser.page.locator(".ls-accusing")).to_be_visible()
    take_a_turn(accuser)
    expect(tv.page.locator("#captions")).to_contain_text("“")
    assert tv.page.locator(".ls-replay").count() == 0

    play_to_the_end([ada, ben], Random(2))
    expect(ben.page.locator("#narration")).to_contain_text("Ada to Ben: “")
    assert ada.table()["status"] == "finished"


_CRAMPED_SEATINGS = """async () => {
    const {Seats} = await import("/static/logical_spies/seats.js");
    const portrait = document.querySelector(".ls-plate .portrait").src.match(/(\\w+)\\.svg/)[1];
    const identity = ["country-japan", "codename-owl", "gadget-key", "hideout-train"];
    const tables = [];
    for (const [width, height] of [[360, 480], [620, 310], [540, 700], [1920, 820]])
        for (const count of [2, 3, 4, 5, 6])
            for (const viewer of [0, null])
                for (const searching of [true, false]) {
                    const each = (value) => Array(count).fill(value);
                    const seats = new Seats(each({name: "W".repeat(20), portrait}), viewer, null);
                    const scene = {piles: each(4), missing: each(4), exposed: each([])};
                    seats.show({...scene, identity, sought: [], looking: []}, searching);
                    const style = {position: "fixed", width: `${width}px`, height: `${height}px`};
                    Object.assign(seats.element.style, style);
                    document.body.append(seats.element);
                    tables.push([[width, count, viewer, searching], seats]);
                }
    for (const _frame of [1, 2]) await new Promise(requestAnimationFrame);
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return tables.filter(([, {element, plates}]) => {
        const room = element.getBoundingClientRect();
        const boxes = plates.map((plate) => plate.element.getBoundingClientRect());
        return boxes.some((box, at) =>
            box.width < 44 || boxes.slice(0, at).some((other) => meet(box, other)) ||
            box.left < room.left || box.right > room.right ||
            box.top < room.top || box.bottom > room.bottom);
    }).map(([label]) => label);
}"""


def test_two_to_six_players_fit_a_phone_a_desktop_and_a_tv(visitor):
    reader = visitor()
    reader.page.goto("/games/logical_spies/rules")
    expect(reader.button("Next")).to_be_visible()
    assert reader.page.evaluate(_CRAMPED_SEATINGS) == []


def test_the_guided_example_teaches_to_follow_a_card(visitor):
    reader = visitor()
    reader.page.goto("/games/logical_spies/rules")
    for steps, wrong, right in ((6, "Magpie", "Heron"), (10, "Heron", "Magpie")):
        for _step in range(steps):
            reader.button("Next").click()
        reader.button(wrong).click()
        expect(reader.button("Next")).to_be_hidden()
        reader.button(right).click()
        reader.sees("Yes. ")
    assert len(set(reader.page.locator("#pack .title").all_inner_texts())) == 32
    assert (reader.accessibility_faults(), reader.scrolls_sideways()) == ([], False)
