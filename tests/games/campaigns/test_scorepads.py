from html import unescape

import pytest

from games.campaigns.models import Scorepad


class Pad:
    def __init__(self, client):
        self.client, self.url = client, Scorepad.objects.get().get_absolute_url()

    @property
    def scores(self):
        return [each.scores for each in Scorepad.objects.get().written]

    def write(self, *scores, deal=None, **fields):
        stored = Scorepad.objects.get()
        fields = {"version": stored.version, **fields}
        fields |= {f"seat-{seat}": score for seat, score in enumerate(scores)}
        url = f"{self.url}?round={deal or len(stored.written) + 1}"
        return unescape(self.client.post(url, fields, follow=True).text)


@pytest.fixture
def pad(transactional_db, client):
    names = {f"name-{seat}": name for seat, name in enumerate(["Ada", " Ben", "", "Cleo", "Dev"])}
    client.post("/scorepads/new", names)
    return Pad(client)


def test_it_knows_the_dealer_the_pass_and_the_end_value(pad):
    assert "Ada deals 15 cards each. Pass three to the left." in pad.client.get(pad.url).text
    assert "Ben deals 15 cards each. Pass three to the right." in pad.write(50, "−5", " 15 ", 0)
    assert "Cleo deals 15 cards each. Pass three across the table." in pad.write(60, 0, "", 0)
    assert "Dev deals" in pad.write(39, 21, 0, 0)
    assert "Dev wins" in pad.write(1, 30, 30, "")
    assert pad.scores == [[50, -5, 15, 0], [60, 0, 0, 0], [39, 21, 0, 0], [1, 30, 30, -1]]
    assert "is not the next" in pad.write(15, 15, 15, 15)


def test_an_onlooker_follows_the_pad_and_so_does_its_keeper(pad, guest):
    onlooker = guest().client
    assert 'data-source="?part"' in onlooker.get(pad.url).text
    assert 'data-source="?part"' in pad.write(50, -5, 15, 0)
    sheet = onlooker.get(f"{pad.url}?part").text
    assert ("<td>50</td>" in sheet, "<html" in sheet, "<input" in sheet) == (True, False, False)


def test_all_the_black_cards_differ_from_sixty_points(pad):
    pad.write(feat_by=1)
    pad.write(0, 60, 0, 0)
    assert pad.scores == [[60, 0, 60, 60], [0, 60, 0, 0]]


@pytest.mark.parametrize(
    ("scores", "why"),
    [
        ((10, 20, 20, 17), "add up to 67, not 60"),
        ((10, "", "", 17), "every score but one"),
        ((80, -20, 0, 0), "all sixteen black cards"),
        ((75, -15, -17, 17), "only 20 between them"),
        ((10, "x", 33, 17), "whole number"),
    ],
)
def test_a_deal_that_cannot_be_right_is_refused_and_kept_in_the_form(pad, scores, why):
    page = pad.write(*scores).partition('<form id="write"')[2]
    assert (why in page, f'value="{scores[0]}"' in page, pad.scores) == (True, True, [])


def test_a_deal_can_be_corrected_or_struck_out_but_not_overwritten_unseen(pad, guest):
    pad.write(15, 15, 15, 15)
    pad.write(0, 0, 0, 60)
    assert "just been written on" in pad.write(60, 0, 0, 0, deal=2, version=1)
    assert "not write on it" in Pad(guest().client).write(60, 0, 0, 0, deal=1)
    pad.write(20, 10, 15, 15, deal=1)
    pad.write(deal=2, action="strike")
    assert pad.scores == [[20, 10, 15, 15]]


def test_a_matchs_pad_reports_its_result_and_is_sealed_by_the_confirmation(club):
    season = club(3)
    ada, bob, cleo = season.people
    match = season.paper_match(season.people)
    season.post(ada, f"matches/{match.pk}", "scorepad", dealer=season.place_of(bob).pk)
    assert Scorepad.objects.get().names == [bob.name, cleo.name, ada.name]
    for writer in (ada, bob, cleo, cleo):
        Pad(writer.client).write(60, 0, 0)
    Pad(cleo.client).write(0, 0, 60, deal=4)
    assert "has changed" in season.confirm(ada, match)
    Pad(cleo.client).write(60, 0, 0)
    season.confirm(ada, match)
    assert season.points() == [50, 0, 100]
    assert "not write on it" in Pad(cleo.client).write(0, 60, 0, deal=1)
