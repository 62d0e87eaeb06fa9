"""Somebody at a browser, who does only what the page offers."""

import re
import time
from pathlib import Path

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 720}
PASSWORD = "a long quiet night"

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# The part of a card that no neighbour covers.
_CORNER = {"x": 20, "y": 20}


class Person:
    def __init__(self, page):
        self.page = page
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_policy_violation)
        self.hand = page.locator(".hand button")
        self.offered = page.locator(".hand .offered")
        self.instruction = page.locator(".instruction")
        self.verdict = page.locator("#verdict")

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True).first

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def sign_up(self, name):
        self.link("Sign up").click()
        self.finish_signing_up(name)

    def finish_signing_up(self, name):
        self.page.get_by_label("Username").fill(name)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.button("Sign up").click()
        self.page.wait_for_url(lambda url: "signup" not in url)

    def box_in_lobby(self, game):
        """Opens a game's own page from the lobby, and returns its box."""
        self.page.goto("/")
        self.page.locator(".shelf").get_by_role("heading", name=game).click()
        box = self.page.locator(".open-box")
        expect(box).to_be_visible()
        return box

    def host(self, nickname=None, game="Black Spy", **settings):
        """Opens a table from the lobby, and returns its invitation link."""
        if self.box_in_lobby(game).get_by_role("link", name="Host a table").count():
            self.link("Host a table").click()
            self.page.get_by_label("Your nickname").fill(nickname)
        self.button("Host a table").click()
        for label, value in settings.items():
            self.choose(label, value)
        return self.page.get_by_label("Invitation link").input_value()

    def choose(self, label, value):
        """Changes a setting in the waiting room, unfolding the rare ones if it is among them."""
        control = self.page.get_by_label(label, exact=True)
        control.wait_for(state="attached")
        if not control.is_visible():
            self.page.get_by_text("More options").click()
        if control.get_attribute("role") == "group":
            control.get_by_role("button", name=value).click()
        else:
            control.select_option(label=value)
        expect(control.locator("option[selected], [aria-pressed=true]")).to_have_text(value)

    def enter(self, link, nickname, how="Take a seat"):
        self.page.goto(link)
        self.page.get_by_label("Your nickname").fill(nickname)
        self.button(how).click()
        expect(self.page.locator("#subtitle")).not_to_be_empty()

    def play_bots(self):
        self.box_in_lobby("Black Spy").get_by_role("button", name="Play bots now").click()
        self.await_turn()

    def from_menu(self, label):
        self.button("Menu").click()
        self.page.get_by_role("dialog").get_by_text(label, exact=True).click()

    def await_turn(self):
        expect(self.offered.first).to_be_visible()

    def cards(self, which=None):
        return (which or self.hand).evaluate_all("all => all.map(card => card.dataset.card)")

    def card(self, card):
        return self.page.locator(f'.hand [data-card="{card}"]')

    def tap(self, card):
        self.card(card).click(position=_CORNER, force=True)

    def is_passing(self):
        return self.instruction.inner_text().startswith("Choose")

    def move(self):
        """Answers the prompt by tapping, and waits for the cards to leave the hand."""
        self.await_turn()
        passing = self.is_passing()
        chosen = self.cards(self.offered)[: 3 if passing else 1]
        held = self.hand.count()
        for card in chosen:
            self.card(card).click(position=_CORNER)
        if passing:
            self.button("Pass").click()
        else:
            self.card(chosen[0]).click(position=_CORNER)
        # The last card of a deal may be dealt straight back.
        if held > 1:
            expect(self.card(chosen[0])).to_have_count(0)
        else:
            expect(self.instruction).not_to_contain_text("Tap again")
        return chosen

    def tab_to(self, name):
        focused = """() => {
            const {ariaLabel, labels, textContent} = document.activeElement;
            return ariaLabel ?? labels?.[0]?.textContent ?? textContent;
        }"""
        for _press in range(40):
            self.page.keyboard.press("Tab")
            if self.page.evaluate(focused).strip() == name:
                return
        raise AssertionError(f"Tab never reaches {name}")

    def move_by_keyboard(self):
        """Answers the prompt by keyboard, starting from the card that the page has focused."""
        keyboard = self.page.keyboard
        expect(self.page.locator(".hand .offered:focus")).to_be_visible()
        card = self.page.locator(":focus").get_attribute("data-card")
        if self.is_passing():
            for key in ("Space", "ArrowRight", "Space", "ArrowRight", "Space", "Tab", "Enter"):
                keyboard.press(key)
        else:
            keyboard.press("Enter")
            keyboard.press("Enter")
        expect(self.card(card)).to_have_count(0)

    def table(self, route=""):
        """What the API says of the table on this page."""
        table_id = re.search(r"/tables/(\w+)", self.page.url)[1]
        fetch = "url => fetch(url, {signal: AbortSignal.timeout(45000)}).then(got => got.json())"
        return self.page.evaluate(fetch, f"/api/v1/tables/{table_id}{route}")

    def accessibility_faults(self, *only_rules):
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate(AXE.read_text())
        # Preloading copies style sheets into the page, which its security policy forbids.
        options = {"preload": False, "resultTypes": ["violations"]}
        options |= {"runOnly": only_rules} if only_rules else {}
        found = self.page.evaluate("async how => (await axe.run(how)).violations", options)
        return [(fault["id"], node["html"][:120]) for fault in found for node in fault["nodes"]]

    def scrolls_sideways(self):
        return self.page.evaluate("() => document.documentElement.scrollWidth > innerWidth")


def play_until(done, players, seconds=420):
    """Plays until `done()` is true. `players` maps each person to the function that moves them."""
    give_up = time.monotonic() + seconds
    while not done():
        assert time.monotonic() < give_up, "the game stalled"
        for person, move in players.items():
            if person.offered.count():
                move()
                break
        else:
            person.page.wait_for_timeout(60)
