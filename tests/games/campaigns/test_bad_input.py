"""No form of a campaign fails, whatever is put in it."""

import pytest

from games.campaigns.models import Scorepad

FIELDS = "name game member players day time times weeks_apart place reason dealer shown best code"
MORE_FIELDS = "starts_on ends_on time_zone version feat_by seat-0 name-0 nickname black_spy-deals"
ACTIONS = {
    "settings": "save",
    "table": "host",
    "members": "hold ban promote",
    "nights": "schedule fixtures",
    "nights/{night}": "online yes",
    "paper": "open",
    "matches/{open}": "report confirm scorepad",
    "matches/{played}": "correct void",
}


@pytest.mark.parametrize("junk", ["", "a\0b", "9" * 40, "-1", "²", "\u202e<b>", "9999-12-31"])
def test_junk_in_every_field_gets_a_page(club, junk):
    season = club(3)
    ada = season.organiser
    keys = {
        "played": season.played_on_paper(season.people).pk,
        "open": season.paper_match(season.people).pk,
        "night": season.campaign.nights.create(starts_at=season.campaign.created_at).pk,
    }
    ada.client.post("/scorepads/new", {"name-0": "Ann", "name-1": "Bo", "name-2": "Cy"})
    pad = Scorepad.objects.get()
    fields = dict.fromkeys([*FIELDS.split(), *MORE_FIELDS.split()], junk)
    posts = [
        (season.url(page.format(**keys)), action)
        for page, actions in ACTIONS.items()
        for action in actions.split()
    ]
    elsewhere = ("/campaigns/new", "/scorepads/new", "/evenings", pad.get_absolute_url())
    for url, action in (*posts, *((url, "") for url in elsewhere)):
        query = {"round": junk, "page": junk}
        answer = ada.client.post(url, fields | {"action": action}, query_params=query, follow=True)
        assert answer.status_code in (200, 404), (url, action)
        assert "\u202e<b>" not in answer.text
