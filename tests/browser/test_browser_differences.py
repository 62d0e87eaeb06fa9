"""What the pages do where a browser lacks or withholds something. Chromium plays each part."""

import pytest
from django.test import Client
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.accessibility import accessibility_checker

PLAYING = "() => document.querySelector('video')?.currentTime > 0"
# As WebKit: it grants a lock only after a tap, and takes it back when the page is hidden.
LOCK_AFTER_A_TAP = """
window.locks = [];
let tapped = false;
addEventListener("pointerdown", () => { tapped = true; });
navigator.wakeLock = {async request() {
    if (!tapped) throw new DOMException("", "NotAllowedError");
    locks.push({released: false});
    return locks.at(-1);
}};
"""
# As iOS: outside a tap, speech is dropped with no event, until a tap has begun some.
VOICE_AFTER_A_TAP = """async () => {
    let allowed = false;
    speechSynthesis.speak = (words) => {
        allowed ||= window.event?.type === "click";
        if (allowed) setTimeout(() => words.dispatchEvent(new Event("start")));
    };
    document.body.innerHTML = "<button id=voice></button><p id=captions></p>";
    const {Narrator} = await import("/static/room/narrator.js");
    new Narrator().speak("Welcome.");
}"""


@pytest.fixture
def person(transactional_db):
    with accessibility_checker() as checker:
        yield checker


def test_a_screen_stays_awake_on_plain_http_and_takes_a_lock_once_it_may(person):
    page = person.page
    person.open(Client(), "/tv")
    assert not page.evaluate("() => 'wakeLock' in navigator")
    page.wait_for_function(PLAYING)

    page.add_init_script(LOCK_AFTER_A_TAP)
    page.reload()
    page.wait_for_function(PLAYING)
    page.mouse.click(5, 5)
    page.wait_for_function("() => locks.length && document.querySelector('video').paused")
    page.mouse.click(5, 5)
    assert page.evaluate("() => locks.length") == 1
    page.evaluate("() => { locks[0].released = true }")
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("() => locks.length") == 2


def test_an_iphone_is_kept_awake_by_a_video_that_is_neither_muted_nor_looped(person):
    person.page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple'})")
    person.open(Client(), "/tv")
    person.page.mouse.click(5, 5)
    person.page.wait_for_function(PLAYING)
    facts = "video => [video.muted, video.loop, video.webkitAudioDecodedByteCount > 0]"
    assert person.page.locator("video").evaluate(facts) == [False, False, True]


def test_the_voice_button_says_mute_only_once_something_was_heard(person):
    person.open(Client(), "/accounts/login/")
    person.page.add_script_tag(url=reverse("translations"))
    person.page.evaluate(VOICE_AFTER_A_TAP)
    for label in ("Turn the voice on", "Mute", "Turn the voice on", "Mute"):
        expect(person.page.locator("#voice")).to_have_text(label)
        person.page.locator("#voice").click()


def test_only_a_browser_too_old_for_the_page_is_told_so(person):
    def is_told(url):
        person.open(Client(), url)
        return person.page.get_by_role("alert").filter(has_text="too old").is_visible()

    assert not is_told("/")
    person.page.add_init_script("CSS.supports = (feature) => !feature.includes(':has')")
    assert (is_told("/"), is_told("/tv")) == (True, False)
    person.page.add_init_script("CSS.supports = () => false")
    assert is_told("/tv")
