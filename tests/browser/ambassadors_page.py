"""What a person does at a table of Ambassadors, Diplomats and Spies."""

from playwright.sync_api import expect

TITLE = "Ambassadors, Diplomats and Spies"


def host(person, nickname, **settings):
    """Opens a table from the lobby, and returns its invitation link."""
    return person.host(nickname, TITLE, **settings)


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


def cut_names(person):
    """The names that spill out of their plates."""
    return person.page.locator(".tile strong").evaluate_all(
        """plates => plates
          .filter(plate => plate.scrollWidth > plate.clientWidth
            || plate.firstChild.offsetHeight > plate.clientHeight)
          .map(plate => plate.textContent)"""
    )


def assert_fits_and_is_accessible(person):
    assert not person.scrolls_sideways()
    hidden = "all => all.filter(part => part.scrollHeight > part.clientHeight + 1).length"
    assert person.page.locator(".embassy, .picture, .roster").evaluate_all(hidden) == 0
    assert person.accessibility_faults() == []
