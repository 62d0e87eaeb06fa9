"""Searches every byte that can be fetched for what the reader may not know."""

import re

from django.urls import reverse

from games.tables import storage
from tests.games.tables.admin_pages import everything_in_the_admin
from tests.support.playing import play_on

CARD = re.compile(r"(?:blue|yellow|red|green|black)-\d+[a-f]?")


def test_no_answer_holds_the_seed_or_a_card_that_the_reader_has_not_seen(seated, member, clock):
    players = seated(visibility="public")
    onlooker = member().at(players[0].table_id)
    drawn = set(CARD.findall(str(onlooker.events()[0])))
    dealt = storage.load(onlooker.table_id).match.state.deal.hands
    for moves in (0, 2, 1, 4, 20):
        clock.run(30 if moves == 20 else 0)
        table = play_on(onlooker.table_id, moves)
        deal = table.match.state.deal
        played = {play.card for play in deal.trick}.union(*deal.taken)
        for seat, visitor in [*enumerate(players), (None, onlooker)]:
            own = set() if seat is None else {*dealt[seat], *deal.hands[seat]}
            if seat is not None and not deal.passing:
                own |= set(deal.given[deal.giver_to(seat)])
            keys = [prompt["key"] for prompt in visitor.look()["prompts"]]
            wrong = visitor.post("actions", id="x", prompt=[*keys, "p"][0], choice=["?"])
            fetched = b"".join([*visitor.everything(), wrong.content]).decode()
            assert set(CARD.findall(fetched)) == own | played | drawn
            assert table.seed not in fetched


def test_staff_see_no_hand_or_seed_in_the_admin(seated, member):
    ada, *_others = seated()
    table = play_on(ada.table_id, 70)
    staff = member(cookie=True, is_staff=True, is_superuser=True).client
    text = everything_in_the_admin(staff)
    assert table.id in text
    assert table.seed not in text
    assert CARD.findall(text) == []
    assert table.id in staff.get("/admin/tables/table/?status__exact=playing&game=black_spy").text
    # A filter would give a secret away one guess at a time.
    for model, guess in [("table", "seed__startswith"), ("round", "table__seed__startswith")]:
        assert (
            staff.get(reverse(f"admin:tables_{model}_changelist"), {guess: "a"}).status_code == 400
        )
