import re

from playwright.sync_api import expect

# Tapping through a deal is tested elsewhere, and takes a second a trick.
PLAY_OUT = """async () => {
  const url = `/api/v1${location.pathname}`;
  const csrf = document.cookie.match(/csrftoken=(\\w+)/)[1];
  const headers = {"Content-Type": "application/json", "X-CSRFToken": csrf};
  const {prompts: [asked], result} = await (await fetch(url)).json();
  if (asked) {
    const move = {id: asked.key, prompt: asked.key, choice: asked.from.slice(-asked.choose)};
    await fetch(`${url}/actions`, {method: "POST", headers, body: JSON.stringify(move)});
  }
  return result;
}"""


def test_a_guided_game_from_its_first_tip_to_its_review(visitor):
    sam = visitor()
    page = sam.page
    sam.box_in_lobby("Black Spy").get_by_role("button", name="Learn to play").click()
    coach, spoken = page.locator("#guide"), page.locator("#narration")

    expect(coach).to_contain_text("The lowest score wins")
    expect(spoken).to_contain_text("The lowest score wins")
    sam.button("Next").click()
    expect(coach).to_contain_text("a trick")
    sam.button("Next").click()
    page.reload()
    expect(coach).to_contain_text("give three cards away")
    sam.await_turn()
    assert sam.table()["bot_speed"] == "held"
    strip, board = coach.bounding_box(), page.locator("#board").bounding_box()
    assert strip["y"] + strip["height"] <= board["y"]

    sam.button("Hint").click()
    expect(coach).to_contain_text(re.compile(r"Pass \w+\s\d+, "))
    assert sorted(sam.cards(page.locator(".hand [aria-pressed=true]"))) == sorted(
        sam.table(f"/hint?prompt={sam.table()['prompts'][0]['key']}")["choice"]
    )
    assert sam.accessibility_faults() == []
    sam.button("Close the hint").click()
    sam.button("Dismiss the coach").click()
    page.reload()
    sam.await_turn()
    expect(coach).to_be_hidden()

    for _look in range(1000):
        if page.evaluate(PLAY_OUT):
            break
        page.wait_for_timeout(50)
    page.reload()
    sam.sees("Judged only on what you could know")
    mistakes = sam.table("/review")["mistakes"]
    expect(page.locator(".mistakes li a")).to_have_count(len(mistakes))
    assert sam.accessibility_faults() == []
