"""What a phone shows of the front page, an invitation and the masthead, without scrolling."""

from django.test import Client
from playwright.sync_api import expect

from tests.browser.accessibility import accessibility_checker


def test_the_ways_in_and_an_invitations_seat_are_on_a_phones_first_screen(member, guest):
    ada = member("Ada", cookie=True)
    table = ada.host("ambassadors", 12)
    for _guest in range(10):
        guest().at(table.table_id).do("join")
    strangers = [Client(headers={"Accept-Language": language}) for language in ("en", "es")]

    with accessibility_checker() as person:
        for client in (*strangers, ada.client):
            person.open(client, "/")
            for way in range(3):
                expect(person.page.locator(".ways-in a").nth(way)).to_be_in_viewport(ratio=1)
        for client in strangers:
            person.open(client, table.path)
            expect(person.page.locator("button[name=join]")).to_be_in_viewport(ratio=1)

        person.open(ada.client, "/")
        person.button("Ada").click()
        expect(person.button("Log out")).to_be_in_viewport()
        person.page.keyboard.press("Escape")
        expect(person.link("Your portrait")).to_be_hidden()
        expect(person.button("Ada")).to_be_focused()
