"""What a chat service learns of a link that is pasted into it."""

import re
import struct
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse

from games import catalog


def preview(response):
    return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', response.text))


def size_of(url):
    png = Path(finders.find(url.removeprefix("http://testserver/static/"))).read_bytes()
    return struct.unpack(">2I", png[16:24])


@pytest.mark.parametrize("game", catalog.LISTINGS)
def test_an_invitation_shows_its_game_and_names_nobody(member, client, game):
    host = member("Ada").host(game, catalog.listing_of(game).about.usual_seats)

    shown = preview(client.get(host.path))

    assert shown["image"].endswith(f"/{game}/preview.png")
    assert size_of(shown["image"]) == (1200, 630)
    assert "Ada" not in str(shown)


def test_a_private_table_shows_nothing(member, client):
    answer = client.get(member("Ada").host(visibility="private").path)

    assert (answer.status_code, preview(answer)) == (404, {})
    assert not re.search("Ada|Black Spy|black_spy", answer.text)


def test_an_invitation_to_a_campaign_shows_its_name(club, client):
    campaign = club(1).campaign

    shown = preview(client.get(reverse("join_campaign", args=[campaign.invite])))

    assert (shown["title"], size_of(shown["image"])) == (campaign.name, (1200, 630))


def test_the_favicon_is_where_browsers_look_unasked(transactional_db, client):
    assert client.get("/favicon.ico").content.startswith(b"\0\0\1\0")
