"""Whole games with no pointer, by someone who acts on what the live region and the focus say.

Black Spy is played so in test_whole_game.py.
"""

import re

from playwright.sync_api import expect

from tests.browser.ambassadors_page import TITLE

_FOCUSED = "() => (document.activeElement.ariaLabel ?? document.activeElement.textContent).trim()"
# The first thing of that kind that the live region has said since it was last listened to.
_HEARD = """pattern => {
    if (document.getElementById("verdict")?.checkVisibility()) return "over";
    const fresh = [...document.querySelectorAll("#narration p:not([data-heard])")];
    for (const line of fresh) line.dataset.heard = "";
    return fresh.map(line => line.textContent).findLast(text => text.match(pattern));
}"""


def questions(person, pattern):
    while (heard := person.page.wait_for_function(_HEARD, arg=pattern).json_value()) != "over":
        yield heard
    expect(person.verdict).to_be_focused()


def press(person, *keys):
    for key in keys:
        person.page.keyboard.press(key)


def seek(person, keys, wanted):
    """Presses these keys until the focus is on something of that name."""
    for key in keys:
        if re.search(wanted, person.page.evaluate(_FOCUSED)):
            return
        press(person, key)
    assert re.search(wanted, person.page.evaluate(_FOCUSED)), f"the keyboard never reaches {wanted}"


def activate(person, wanted):
    seek(person, ["Tab"] * 60, wanted)
    press(person, "Enter")


def start(person, game, **settings):
    person.host("Ada", game, Clock="Untimed", **settings)
    activate(person, "^Fill with bots and start$")


def test_infiltration(visitor):
    person = visitor()
    start(person, "Infiltration", Black="First seat")
    along_each_row = (["ArrowRight"] * 7 + ["ArrowLeft"] * 7 + ["ArrowDown"]) * 8

    for question in questions(person, "press Ready|^Your move"):
        if "Ready" in question:
            activate(person, "^Ready$")
            continue
        seek(person, ["Shift+Tab"] * 3, r"^[a-h]\d")
        seek(person, ["ArrowUp"] * 7 + along_each_row, "can move$")
        press(person, "Enter")
        seek(person, ["ArrowUp", *along_each_row], "^(?!.*Black's trap).*you can move here")
        press(person, "Enter")

    assert person.table()["result"]["reason"] != "resigned"


def test_logical_spies(visitor):
    person = visitor()
    start(person, "Logical Spies", Seats="2", Spying="Give orders", Length="One round")

    for question in questions(person, "^Send your agent|^Your turn to accuse"):
        if "agent" in question:
            activate(person, "^Give orders$")
            expect(person.page.locator(".ls-replay")).to_be_focused()
            activate(person, "^Done$")
        else:
            activate(person, "^End turn$")

    assert person.table()["status"] == "finished"


def test_ambassadors(visitor):
    person = visitor()
    start(person, TITLE, Rounds="At most 1")
    offered = person.page.locator(".tile[aria-disabled=false]")
    unheard = person.page.locator("#narration p:not([data-heard])")
    # The Moderator's patter has questions too, and goes on when this player is out.
    to_this_seat = "^(Whom |Who should go|Who must go|Tap a player|Deport |Defend yourself)"

    for question in questions(person, to_this_seat):
        try:
            if question.startswith(("Deport", "Defend")):
                activate(person, "^(Yes|I have finished)$")
            else:
                expect(offered.or_(unheard).first).to_be_attached()
                names = offered.locator("strong").all_inner_texts()
                assert names, "no player is offered"
                activate(person, f"^{names[0]}")
                activate(person, "^(Pick|Accuse|Name)$")
        except AssertionError:
            # A bot may accuse first, and then the live region must have said so.
            if not unheard.count():
                raise

    assert person.table()["status"] == "finished"
