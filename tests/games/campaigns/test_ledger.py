import csv
import io

import pytest

from games.campaigns import ledger
from games.campaigns.models import LedgerLine
from games.engine.refusals import NotFound
from games.ratings.models import Rating
from tests.support.playing import run_due_jobs


def test_a_paper_result_counts_once_another_of_its_players_confirms_it(club):
    season = club(4)
    organiser, *players = season.people
    match = season.paper_match(players)
    season.post(players[0], f"matches/{match.pk}", "report", **season.places(players, [1, 3, 3]))
    assert "Please confirm" in season.read(players[1])
    for impostor in (players[0], organiser):
        assert "Another player of this match" in season.confirm(impostor, match)
    assert season.points() == [0, 0, 0, 0]
    season.confirm(players[1], match)
    assert "has a result" in season.confirm(players[2], match)
    run_due_jobs()
    assert (season.points(), Rating.objects.count()) == ([0, 100, 25, 25], 0)


def test_a_report_that_changed_after_it_was_seen_is_not_confirmed(club):
    season = club(3)
    ada, bob, _cleo = season.people
    match = season.paper_match(season.people)
    page = f"matches/{match.pk}"
    season.post(ada, page, "report", **season.places(season.people, [2, 1, 3]))
    match.refresh_from_db()
    seen = ledger.fingerprint(match)
    season.post(ada, page, "report", **season.places(season.people))
    assert "has changed" in season.post(bob, page, "confirm", shown=seen)
    assert "Send the result" in season.post(bob, page, "dispute")
    assert not LedgerLine.objects.exists()


def test_a_team_game_on_paper_is_won_lost_or_drawn(club):
    season = club(7)
    season.played_on_paper(season.people, [1, 1, 2, 2, 2, 2, 2], "ambassadors")
    season.played_on_paper(season.people, [ledger.DREW] * 6 + [2], "ambassadors")
    assert season.points() == [150] * 2 + [50] * 4 + [0]


def test_a_correction_and_a_void_are_new_lines_with_a_name_and_a_reason(club):
    season = club(3)
    ada, bob, _cleo = season.people
    page = f"matches/{season.played_on_paper(season.people).pk}"
    reverse = season.places(season.people, [3, 2, 1])
    assert "Only an organiser" in season.post(bob, page, "correct", reason="Mine", **reverse)
    assert "Give a reason" in season.post(ada, page, "correct", reason=" ", **reverse)
    assert season.points() == [100, 50, 0]
    season.post(ada, page, "correct", reason="Columns swapped", **reverse)
    assert season.points() == [0, 50, 100]
    season.post(ada, page, "void", reason="A card was missing")
    assert season.standings("points", "played") == [(0, 0)] * 3
    chronicle = season.read(bob, "ledger")
    assert f"Corrected by {ada.name}: “Columns swapped”" in chronicle
    assert f"Voided by {ada.name}: “A card was missing”" in chronicle
    assert f"confirmed by {bob.name}" in chronicle


def test_a_player_cannot_call_off_a_match_that_has_been_reported(club):
    season = club(3)
    ada, _bob, cleo = season.people
    page = f"matches/{season.paper_match(season.people).pk}"
    season.post(ada, page, "report", **season.places(season.people))
    season.post(cleo, page, "dispute")
    assert "Only an organiser" in season.post(cleo, page, "call_off")
    stale = season.campaign.matches.get()
    season.post(ada, page, "call_off")
    with pytest.raises(NotFound, match="called off"):
        ledger.dispute(stale, season.place_of(cleo))


def test_no_line_can_be_changed_or_removed(club):
    season = club(3)
    line = season.played_on_paper(season.people).lines.get()
    for rub_out in (line.delete, LedgerLine.objects.all().delete, LedgerLine.objects.all().update):
        with pytest.raises(TypeError, match="append-only"):
            rub_out()


def test_with_best_n_the_dropped_matches_are_shown_as_such(club):
    season = club(3, best=1)
    season.played_on_paper(season.people)
    season.played_on_paper(season.people, [2, 1, 3])
    assert season.points() == [100, 100, 0]
    page = season.read(season.organiser, f"members/{season.place_of(season.organiser).pk}")
    assert "<s>50</s>" in page


def test_exports_hold_names_as_text(club):
    season = club(2, name='=Club "é"\n<b>')
    ada, bob = season.people
    season.post(ada, "members", "hold", name="=1+1, <i>é")
    held = season.campaign.members.get(player=None)
    players = [season.place_of(ada), season.place_of(bob), held]
    season.post(ada, "paper", "open", game="black_spy", players=[each.pk for each in players])
    match = season.campaign.matches.get()
    places = season.places([ada, bob], [2, 3]) | {f"place-{held.pk}": 1, f"score-{held.pk}": "−5"}
    season.post(ada, f"matches/{match.pk}", "report", **places)
    season.confirm(bob, match)

    def rows(name):
        text = bob.client.get(season.url(f"export/{name}")).content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    assert rows("standings.csv")[0]["name"] == "'=1+1, <i>é"
    assert [row["score"] for row in rows("results.csv") if row["rank"] == "1"] == ["-5"]
    everything = bob.client.get(season.url("export/campaign.json")).json()
    assert everything["standings"][0]["name"] == "=1+1, <i>é"
    assert everything["ledger"][0]["witness"] == bob.name
    for page in ("", "ledger", "members", f"matches/{match.pk}", f"members/{held.pk}"):
        assert "<i>" not in ada.client.get(season.url(page)).text
