"""What people do with a large screen and their phones."""

from contextlib import contextmanager

from playwright.sync_api import expect

from games.common.links import qr_code
from tests.browser.ambassadors_page import tile

# A headless browser has no voices, so this notes what the page asks it to say.
EAR = """
window.heard = [];
const speak = speechSynthesis.speak.bind(speechSynthesis);
speechSynthesis.speak = (words) => { heard.push(words.text); speak(words); };
"""
# Everything that a neighbour could see, less the word that marks one's own tile, and less
# whether a picture was drawn from its file or from the page's copy.
GLANCE = """() => [
  document.title,
  document.querySelector("#clock").dataset.mood,
  document.querySelector("#toasts").innerText,
  document.querySelector(".embassy").outerHTML
    .replace(">you<", "><").replace(/href="[^"]*[#/]/g, 'href="'),
]"""


def pair(tv, host, title):
    """Pairs the host's phone with the screen, and returns the link in the screen's QR code."""
    host.page.goto("/pair")
    host.page.get_by_label("The code on the big screen").fill(tv.page.inner_text("#code").lower())
    host.page.get_by_label("Your nickname").fill("Ada")
    host.button(title).click()
    host.page.wait_for_url("**/tables/*")
    tv.sees("Scan to join")
    expect(tv.page.locator(".big-qr")).to_have_attribute("src", qr_code(host.page.url))
    expect(tv.page.locator(".big-qr")).to_be_in_viewport(ratio=0.99)
    return host.page.url


def await_speech(tv, text):
    tv.page.wait_for_function("text => heard.some(words => words.includes(text))", arg=text)


def move_seat(host, name, new_phone):
    host.from_menu("Move a seat to another phone")
    host.page.get_by_role("dialog").get_by_role("button", name=name).click()
    link = host.page.get_by_label("Link that moves the seat").input_value()
    expect(host.page.locator("dialog .qr")).to_have_attribute("src", qr_code(link))
    host.page.keyboard.press("Escape")
    new_phone.page.goto(link)
    new_phone.button(f"Play as {name}").click()


@contextmanager
def holding_card(phone):
    card = phone.page.locator(".dossier")
    expect(card).to_be_hidden()
    phone.button("Hold to see your role").hover()
    phone.page.mouse.down()
    expect(card).to_be_visible()
    yield card
    phone.page.mouse.up()
    expect(card).to_be_hidden()
    expect(card).to_be_empty()


def assert_a_long_press_does_nothing_else(phone):
    """An iPhone would select text or open a menu, unless the page forbids both."""
    button = phone.button("Hold to see your role")
    for part in (button, phone.instruction):
        expect(part).to_have_css("user-select", "none")
    goes_ahead = "(button, type) => button.dispatchEvent(new Event(type, {cancelable: true}))"
    assert not button.evaluate(goes_ahead, "touchstart")
    assert not button.evaluate(goes_ahead, "contextmenu")


def role_on(phone):
    with holding_card(phone) as card:
        return card.locator(".role-portrait").get_attribute("data-role")


def assert_alike(phones):
    first, *others = (phone.page.evaluate(GLANCE) for phone in phones)
    for other in others:
        assert other == first, f"{other} differs from {first}"


def read_cards(phones):
    cast = {}
    for name, phone in phones.items():
        cast.setdefault(role_on(phone), []).append(name)
    return cast


def pick_alike(pickers, victim, diplomat):
    """Makes the night's picks, checking at each step that all the phones look the same."""
    for phone in pickers.values():
        tile(phone, victim).click()
    assert_alike(pickers.values())
    tile(pickers[diplomat], diplomat).click()
    for phone in pickers.values():
        phone.button("Pick").click()
        expect(phone.instruction).to_have_text("Done. Wait for dawn.")
    assert_alike(pickers.values())
