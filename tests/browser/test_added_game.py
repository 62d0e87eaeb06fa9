"""The guide's example game, added to a real site with one setting and no browser code."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.cluster import Site

ADDED = {
    "SPYHUB_EXTRA_GAMES": "dead_drop",
    "PYTHONPATH": str(Path(__file__).parents[1] / "example"),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), env=ADDED) as running:
        yield running
        assert "Traceback" not in running.log_text()


def test_it_is_explained_played_scored_and_verified(visitor, site, tmp_path):
    ada = visitor()
    ada.page.goto("/")
    ada.box_in_lobby("Dead Drop").get_by_role("link", name="How to play").click()
    ada.sees("Everyone offers a bribe, in secret.")
    ada.button("Try it against bots").click()
    ada.sees("Bribe: choose 1")
    assert ada.accessibility_faults() == []
    for bribe in "35124":
        ada.button(bribe).click()
        ada.button("Confirm").click()
        expect(ada.button(bribe)).to_be_hidden()

    expect(ada.verdict).to_be_visible()
    table = ada.table()
    assert table["view"]["bribes_paid"][0] == [3, 5, 1, 2, 4]
    totals = ada.page.locator("#results .total td")
    expect(totals).to_have_text([str(score) for score in table["result"]["scores"]])
    with ada.page.expect_download() as download:
        ada.link("Download the record").click()
    download.value.save_as(tmp_path / "record.json")
    assert site.command("verify", tmp_path / "record.json").returncode == 0

    expect(ada.page.locator("#results .totals-chart > svg polyline")).to_have_count(table["seats"])
    ada.link("Replay").click()
    ada.button("Last move").click()
    ada.page.get_by_label("Whose view").select_option("all")
    expect(ada.page.locator("#board")).to_contain_text("[3, 5, 1, 2, 4]")
    assert ada.accessibility_faults() == []
