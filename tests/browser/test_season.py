from playwright.sync_api import expect

from tests.browser.person import DESKTOP
from tests.system.playing import finish

ELSEWHERE = ("Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo")


def found(ada):
    """Creates a campaign through the pages, and returns its invitation link."""
    ada.page.goto("/")
    ada.sign_up("Ada")
    ada.link("Campaigns").click()
    ada.link("Start a campaign").click()
    ada.page.get_by_label("Name", exact=True).fill("Thursday Club")
    ada.page.get_by_text("Options Black Spy").click()
    ada.page.locator("[name=black_spy-deals]").select_option(label="One deal")
    expect(ada.page.get_by_label("Time zone")).to_have_value("Europe/Paris")
    assert ada.accessibility_faults() == []
    ada.button("Create it").click()
    ada.button("Start the season").click()
    ada.link("Members").click()
    return ada.page.get_by_label("Invitation link").input_value()


def points(person):
    person.link("Standings").click()
    expect(person.page.locator(".ranking tbody tr")).to_have_count(9)
    rows = person.page.locator(".ranking tbody tr").all_inner_texts()
    return {row.split()[1]: float(row.split()[2]) for row in rows}


def test_a_small_season(visitor, site):
    ada, ben = visitor(timezone_id="Europe/Paris"), visitor(DESKTOP)
    link = found(ada)
    ben.page.goto(link)
    ben.link("Sign up to join").click()
    ben.finish_signing_up("Ben")
    ben.button("Join").click()
    campaign = ben.page.url
    everyone = ("Ada", "Ben", *ELSEWHERE)
    clients = dict(zip(everyone, site.new_players(*everyone), strict=True))
    for client in clients.values():
        client.post(f"/campaigns/{campaign.split('/')[-1]}/join", invite=link.split("/")[-1])

    ada.link("Nights").click()
    ada.page.get_by_label("How many nights").fill("12")
    ada.button("Schedule").click()
    expect(ada.page.get_by_text("0 said yes")).to_have_count(12)
    ada.page.get_by_text("0 said yes").first.click()
    night = ada.page.url
    ben.page.goto(night)
    ben.button("Coming").click()
    ada.page.reload()
    expect(ada.page.get_by_label("Ben")).to_be_checked()
    for name in ("Ada", *ELSEWHERE):
        ada.page.get_by_label(name).check()
    ada.button("To play on phones").click()
    tables = [names.split(", ") for names in ada.page.locator("#lists .hint").all_inner_texts()]
    assert (sorted(map(len, tables)), len({*tables[0], *tables[1]})) == ([4, 5], 9)
    assert (ada.accessibility_faults(), ada.scrolls_sideways()) == ([], False)

    # Ben's page learns of his table by itself. All at it then play through the API.
    ben.page.get_by_text("Your table").click()
    ben.page.wait_for_url("**/tables/*")
    table = ben.table()
    seated = [clients[player["name"]] for player in table["players"]]
    seated[0].post(f"/tables/{table['id']}/start")
    ranks = finish(seated, table["id"])["result"]["ranks"]
    rating = clients["Ben"].get("/players/Ben")["ratings"]["black_spy"]["rating"]
    expect(ben.page.locator(".own-rating")).to_contain_text(f"Your rating {rating}")
    expect(ben.link("Ben")).to_have_attribute("href", "/players/Ben")
    online = points(ben)
    assert round(sum(online.values())) == 50 * len(seated)
    assert max(online, key=online.get) in (
        p["name"] for p in table["players"] if ranks[p["seat"]] == 1
    )

    ada.link("Standings").click()
    ada.link("Score a paper game").click()
    for name in ("Ben", "Cleo"):
        ada.page.get_by_label(name).check()
    ada.button("Next").click()
    match = ada.page.url
    ada.button("Start the scorepad").click()
    ada.sees("Ada deals 20 cards each")
    for name, score in (("Ada", "-5"), ("Ben", "20"), ("Cleo", "40")):
        ada.page.get_by_label(name, exact=True).fill(score)
    ada.button("Save the deal").click()
    ada.sees("add up to 55, not 60")
    assert (ada.accessibility_faults(), ada.scrolls_sideways()) == ([], False)
    ada.page.get_by_label("Cleo", exact=True).fill("")
    ada.button("Save the deal").click()
    ada.sees("Ada wins")
    ben.page.reload()
    ben.page.get_by_text("Please confirm").click()
    ben.button("Confirm").click()

    ada.page.goto(match)
    ada.page.get_by_text("Correct or void").click()
    ada.page.get_by_label("Ada's place").select_option("3")
    ada.page.get_by_label("Cleo's place").select_option("1")
    ada.page.get_by_label("Reason").fill("Wrong columns")
    ada.button("Correct it").click()
    ben.link("Chronicle").click()
    ben.sees("Corrected by Ada: “Wrong columns”")
    final = points(ben)
    assert [round(final[n] - online[n]) for n in ("Ada", "Ben", "Cleo")] == [0, 50, 100]

    ada.link("Settings").click()
    ada.page.get_by_text("Close the campaign").click()
    ada.button("Close it, and show the podium").click()
    champion = ada.page.locator(".podium .place-1 strong").first.inner_text()
    assert final[champion] == max(final.values())
    assert (ada.accessibility_faults(), ada.scrolls_sideways()) == ([], False)

    ben.link("Leaderboards").click()
    ben.link("Black Spy").click()
    ben.page.locator("#me a").click()
    ben.sees("provisional rating")
    assert ben.accessibility_faults() == []


def test_an_open_scorepad_follows_the_score_and_keeps_what_is_being_typed(visitor):
    first = visitor()
    first.page.goto("/scorepads/new")
    for label, name in (("First dealer", "Ada"), ("Player 2", "Ben"), ("Player 3", "Cleo")):
        first.page.get_by_label(label).fill(name)
    first.button("Start the scorepad").click()
    first.sees("Ada deals")
    second = visitor(DESKTOP, storage_state=first.page.context.storage_state())
    second.page.goto(first.page.url)

    def type_in(person, ada, ben):
        person.page.get_by_label("Ada", exact=True).fill(ada)
        person.page.get_by_label("Ben", exact=True).fill(ben)

    second.page.get_by_label("Ada", exact=True).focus()
    type_in(first, "10", "20")
    first.button("Save the deal").click()
    expect(second.page.locator("#write h2")).to_have_text("Deal 2")
    expect(second.page.get_by_label("Ada", exact=True)).to_be_focused()

    type_in(second, "1", "2")
    first.sees("Ben deals")
    type_in(first, "30", "30")
    first.button("Save the deal").click()
    expect(second.page.locator(".total td")).to_have_text(["40", "50", "30"])
    second.sees("The pad has changed while you typed")
    expect(second.page.get_by_label("Ben", exact=True)).to_be_focused()
    assert (second.accessibility_faults(), second.scrolls_sideways()) == ([], False)
    second.button("Save the deal").click()
    second.sees("save again to add them as deal 3")
    second.button("Save the deal").click()
    expect(first.page.locator(".total td")).to_have_text(["41", "52", "87"])
    expect(first.page.locator("#write h2")).to_have_text("Deal 4")
