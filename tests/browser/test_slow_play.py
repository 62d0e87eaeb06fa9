from playwright.sync_api import expect

from tests.support.cluster.client import first_choice, open_table


def test_coming_back_to_two_slow_games(visitor, site):
    others = site.new_players("ben", "cleo")
    ada = visitor(timezone_id="Asia/Tokyo", service_workers="allow")
    tables = [open_table(others[0], 3, clock="slow") for _table in range(2)]
    ada.enter(f"/tables/{tables[0]}", "Ada")
    ada.page.goto(f"/tables/{tables[1]}?sit")
    ada.sees("Waiting for ben")
    ada.page.goto("/me/preferences")
    for table_id in tables:
        others[1].post(f"/tables/{table_id}/join")
        others[0].post(f"/tables/{table_id}/start")
    expect(ada.page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    ada.sees("Push is off for this device.")
    assert (ada.accessibility_faults(), ada.scrolls_sideways()) == ([], False)
    ada.button("Save my hours").click()
    expect(ada.page).to_have_title("(2) Hours and alerts · SpyHub")
    installing = ada.page.context.new_cdp_session(ada.page).send("Page.getAppManifest")
    assert (installing["errors"], "standalone" in installing["data"]) == ([], True)

    ada.page.goto(f"/tables/{tables[0]}")
    ada.move()
    ada.link("Next game").click()
    ada.page.wait_for_url(f"**/{tables[1]}")
    ada.await_turn()
    ada.from_menu("Short of time?")
    ada.button("Lend my seat to a bot").click()
    ada.button("Lend it").click()
    ada.sees("A bot is playing your seat.")
    ada.page.goto("/")
    ada.sees("A bot is standing in")

    while others[0].table(tables[1])["cursor"] < 25:
        for player in others:
            if (table := player.table(tables[1]))["prompts"]:
                player.act(tables[1], first_choice(table))
    ada.page.goto(f"/tables/{tables[1]}")
    ada.sees("Since you were last here")
    recap, board = (ada.page.locator(part).bounding_box() for part in ("#recap", "#board"))
    assert recap["y"] + recap["height"] <= board["y"]
    assert ada.accessibility_faults() == []
    ada.button("Dismiss").click()
    ada.button("Take it back").click()
    expect(ada.button("Take it back")).to_have_count(0)
    while ada.table()["prompts"]:
        ada.move()
    ada.button("Queue a move").click()
    ada.page.locator("dialog .choices button").first.click()
    ada.sees("Queued:")
    assert (ada.accessibility_faults(), ada.scrolls_sideways()) == ([], False)
