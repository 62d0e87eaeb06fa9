"""What a person does at a table of Ambassadors, Diplomats and Spies."""

from playwright.sync_api import expect

TITLE = "Ambassadors, Diplomats and Spies"


def press_in_lobby(person, label, nickname):
    box = person.box_in_lobby(TITLE)
    person.page.get_by_label("Your nickname").fill(nickname)
    box.get_by_role("button", name=label).click()


def host(person, nickname, **settings):
    """Opens a table from the lobby, and returns its invitation link."""
    press_in_lobby(person, "Host a table", nickname)
    for label, value in settings.items():
        person.choose(label, value)
    return person.page.get_by_label("Invitation link").input_value()


def headline(person):
    return person.page.locator(".scene h2")


def story(person):
    return person.page.locator(".story")


def tile(person, name):
    named = person.page.locator("strong").get_by_text(name, exact=True)
    return person.page.locator(".tile").filter(has=named)


def name_player(person, name, verb):
    tile(person, name).click()
    person.button(verb).click()


def say(person, text):
    field = person.page.get_by_label("Your message")
    field.fill(text)
    field.press("Enter")


def await_headline(people, text):
    for person in people:
        expect(headline(person)).to_contain_text(text)


def assert_fits_and_is_accessible(person):
    assert not person.scrolls_sideways()
    hidden = "all => all.filter(part => part.scrollHeight > part.clientHeight + 1).length"
    assert person.page.locator(".embassy, .roster").evaluate_all(hidden) == 0
    assert person.accessibility_faults() == []
