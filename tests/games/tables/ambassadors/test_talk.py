"""Chat and private notes."""

from tests.games.tables.fake_socket import Socket
from tests.support.api import refusal
from tests.support.playing import nothing_changes


def test_the_living_are_silent_from_dusk_until_dawn(ambassadors_table, bot_pauses):
    game = ambassadors_table()
    for phase in ("dusk", "night"):
        assert game.phase == phase
        with nothing_changes():
            for visitor in game.visitors:
                assert refusal(visitor.post("messages", text="Psst")) == (403, "silence")
        game.expire()
    assert game[0].do("messages", text="Good morning")["channel"] == "table"


def test_the_removed_and_spectators_reach_neither_the_living_nor_the_screen(
    ambassadors_table, member
):
    game = ambassadors_table(9, options={"moderator": "random", "rounds": 2})
    gone, ghost = game.ambassadors[:2]
    living, onlooker = game[game.diplomat], member().at(game.table_id)
    listeners = [living, game[game.state.moderator], game[ghost], onlooker]
    game.night({game.spies[0]: ghost})
    sockets = [Socket(game.table_id, visitor.player.pk) for visitor in listeners]
    screen = Socket(game.table_id)
    living.do("messages", text="Living")
    game.deport(gone)
    assert game.phase == "night"
    game[gone].do("messages", text="Gone")
    onlooker.do("messages", text="Watching")

    expected = [["Living"], ["Living"], ["Living", "Gone"], ["Living", "Watching"]]
    assert [visitor.heard() for visitor in listeners] == expected
    assert [socket.heard() for socket in sockets] == expected
    assert screen.heard() == ["Living"]
    game.night().deport(game.investigator)
    assert living.heard() == ["Living", "Gone", "Watching"]


def test_a_note_is_for_its_writer_alone_and_replaces_the_one_before(ambassadors_table, member):
    game = ambassadors_table(options={"rounds": 1})
    ada, bob, onlooker = game[0], game[1], member().at(game.table_id)
    with nothing_changes():
        for about, text in [(3, "Shifty"), (2, "Quiet"), (3, "Very shifty")]:
            assert ada.note(about, text).json() == {"seat": about, "text": text}
    notes = [{"seat": 2, "text": "Quiet"}, {"seat": 3, "text": "Very shifty"}]
    assert (ada.look("notes")["items"], bob.look("notes")["items"]) == (notes, [])
    assert refusal(onlooker.get("notes")) == refusal(onlooker.note(0, "Hm")) == (403, "not_seated")
    game.night().deport(3)
    assert b"shifty" not in b"".join(bob.everything())


def test_a_note_needs_a_seat_to_be_about_and_a_game_that_has_started(ambassadors_table):
    game = ambassadors_table()
    assert refusal(game[0].note(7, "Who?")) == (404, "not_found")
    assert refusal(game[0].note(1, "x" * 501)) == (422, "invalid")
    assert refusal(game[0].host().note(0, "Soon")) == (409, "not_started")
    game.walk_away()
    assert game[0].note(1, "Left first").status_code == 200
