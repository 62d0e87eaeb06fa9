import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE

ANYONE = ("/", "/games/black_spy/rules", "/accounts/login/", "/accounts/signup/", "/nowhere")
MEMBERS = ("/accounts/tokens/", "/accounts/email/", "/accounts/password/change/")


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_every_page_fits_and_is_accessible(visitor, size, scheme):
    person, stranger = visitor(size, color_scheme=scheme), visitor(size, color_scheme=scheme)
    name = f"{scheme}{'W' * 25}"

    def check(who, path=None):
        if path:
            who.page.goto(path)
        assert not who.scrolls_sideways(), who.page.url
        assert who.accessibility_faults() == [], who.page.url

    for path in ANYONE:
        check(person, path)
    person.sign_up(name)
    for path in (*MEMBERS, f"/players/{name}"):
        check(person, path)
    link = person.host()
    check(person)
    check(stranger, link)
    person.button("Fill with bots and start").click()
    person.await_turn()
    check(person)
    check(person, "/")


def test_the_rules_show_sixty_named_cards(visitor):
    reader = visitor()
    reader.page.goto("/games/black_spy/rules")

    pack = reader.page.locator("spy-pack spy-card")
    expect(pack).to_have_count(60)
    expect(pack.filter(has_text="Double Agent")).to_have_count(5)
    expect(reader.page.locator("spy-pack").get_by_label("Black 7, Spy")).to_have_count(6)
    printed = pack.locator(".cost").all_inner_texts()
    assert sum(int(points.replace("−", "-")) for points in printed) == 60
    drawn = pack.locator("use").evaluate_all("all => all.map(use => use.getBBox().width > 0)")
    assert set(drawn) == {True}


def test_the_api_docs_load_with_no_outside_resource(visitor, site):
    reader = visitor(DESKTOP)
    requests = []
    reader.page.on("request", lambda request: requests.append(request.url))

    reader.page.goto("/api/v1/docs")

    reader.sees("/api/v1/tables/{id}/actions")
    assert [url for url in requests if not url.startswith((site.url, "data:"))] == []
