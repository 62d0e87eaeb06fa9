"""Photographs the front page and a game of each kind, on a site of its own."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tests.support.cluster import Site, programs

_PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_QUALITY = 85


def _black_spy(page: Page) -> None:
    offered = page.locator(".hand .offered")
    for place in range(3):
        offered.nth(place).click(position={"x": 20, "y": 20})
    page.get_by_role("button", name="Pass", exact=True).click()
    while True:
        page.locator(".instruction[data-mood=mine]", has_not_text="Choose").wait_for()
        if page.locator(".spot spy-card").count() >= 2:
            return
        offered.first.dblclick(position={"x": 20, "y": 20})
        page.wait_for_timeout(1000)


def _ambassadors(page: Page) -> None:
    page.locator(".tile[aria-disabled=false]").first.click()
    page.get_by_role("button", name="Pick", exact=True).click()
    page.locator(".embassy:not(.night) .controls button").first.wait_for()


def _logical_spies(page: Page) -> None:
    page.locator(".own.offered").click()


def _infiltration(page: Page) -> None:
    page.get_by_role("button", name="Ready").click()
    page.locator(".report").first.wait_for()
    page.locator(".movable").nth(2).click()


_OPENINGS = {
    "black_spy": _black_spy,
    "ambassadors": _ambassadors,
    "logical_spies": _logical_spies,
    "infiltration": _infiltration,
}


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Site(Path(folder), env={"SPYHUB_BOT_PAUSE": "0.5"}) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=programs.chromium())
        page = browser.new_page(base_url=site.url, viewport={"width": 1080, "height": 860})
        page.goto("/")
        page.screenshot(path=_PICTURES / "front_page.jpg", quality=_QUALITY)
        page.emulate_media(reduced_motion="reduce")
        page.set_viewport_size({"width": 360, "height": 640})
        page.goto("/games/black_spy/host")
        page.get_by_label("Your nickname").fill("Ada")
        page.get_by_role("button", name="Host a table").click()
        page.wait_for_url("**/tables/*")
        for game, play_opening in _OPENINGS.items():
            page.goto(f"/games/{game}")
            page.get_by_role("button", name="Play bots now").click()
            play_opening(page)
            page.wait_for_timeout(500)
            page.screenshot(path=_PICTURES / f"{game}.jpg", quality=_QUALITY)


if __name__ == "__main__":
    main()
