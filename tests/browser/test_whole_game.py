from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PASSWORD, play_until


def sign_up_and_sit_by_keyboard(person, link, name):
    """Signs up from an invitation by keyboard, which also takes a seat."""
    keyboard = person.page.keyboard
    person.page.goto(link)
    person.tab_to("Sign up")
    keyboard.press("Enter")
    person.page.wait_for_url("**/signup/**")
    person.tab_to("Username")
    keyboard.type(name)
    keyboard.press("Tab")
    keyboard.press("Tab")
    keyboard.type(PASSWORD)
    keyboard.press("Enter")


def test_three_friends_sign_up_and_finish_a_game_with_a_bot(visitor, site, tmp_path):
    ada, ben, cleo = visitor(motion="no-preference"), visitor(DESKTOP), visitor()
    ada.page.goto("/")
    ada.sign_up("Ada")
    link = ada.host(Length="One deal", Clock="Untimed")
    sign_up_and_sit_by_keyboard(ben, link, "Ben")
    ada.sees("2 free seats")
    cleo.page.goto(link)
    cleo.sign_up("Cléo")
    ada.sees("1 free seat")
    ada.button("Add: bot").click()
    ada.button("Start the game").click()

    players = {ada: ada.move, ben: ben.move_by_keyboard, cleo: cleo.move}
    trick = cleo.page.locator(".spot spy-card")

    def cleo_must_follow():
        return cleo.offered.count() and trick.count()

    play_until(cleo_must_follow, players | {cleo: lambda: cleo_must_follow() or cleo.move()})
    faces = "all => all.map(card => card.getAttribute('card'))"
    before = cleo.cards(), cleo.cards(cleo.offered), trick.evaluate_all(faces)
    cleo.page.reload()
    cleo.await_turn()
    assert (cleo.cards(), cleo.cards(cleo.offered), trick.evaluate_all(faces)) == before

    play_until(lambda: all(person.verdict.is_visible() for person in players), players)

    result = ada.table()["result"]
    assert result["reason"] == "deal_limit"
    for person in players:
        scores = person.page.locator(".standings .score").all_inner_texts()
        assert [int(score.replace("−", "-")) for score in scores] == sorted(result["scores"])
    expect(ben.verdict).to_be_focused()
    expect(ben.page.locator("#narration")).to_contain_text("The deal is over")
    assert ada.accessibility_faults() == []

    ben.button("History").click()
    expect(ben.page.locator("#history .tricks .chip")).to_have_count(60)

    with ada.page.expect_download() as download:
        ada.link("Download the record").click()
    download.value.save_as(tmp_path / "record.json")
    assert site.command("verify", tmp_path / "record.json").returncode == 0

    # Ben does not come back, and the others go on without him.
    cleo.button("Rematch").click()
    ada.button("Join the rematch").click()
    cleo.button("Start with 3").click()
    ada.await_turn()
    assert [player["name"] for player in ada.table()["players"]] == ["Cléo", "Magpie", "Ada"]
