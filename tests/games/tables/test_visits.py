from games.tables.services.visits import RECORD_EVERY
from tests.games.tables.fake_socket import Socket


def _socket_of(visitor):
    return Socket(visitor.table_id, visitor.player.pk)


def test_a_visit_to_a_slow_table_is_noted_now_and_then_and_after_news(seated, clock):
    ada, ben, _cleo = seated(clock="slow")
    socket, now = _socket_of(ada), clock.now
    assert socket.visits(now) == [(ada.table_id, ada.player.pk, ada.look()["cursor"])]
    assert socket.visits(now + RECORD_EVERY / 2) == []
    assert len(socket.visits(now + RECORD_EVERY)) == 1
    ben.move()
    assert socket.visits(now + RECORD_EVERY, looking=False) == []
    assert socket.visits(now + RECORD_EVERY) == [
        (ada.table_id, ada.player.pk, ada.look()["cursor"])
    ]


def test_a_live_table_has_visits_only_while_it_is_paused(seated, clock):
    host, *_others = seated(rated=False)
    socket = _socket_of(host)
    assert socket.visits(clock.now) == []
    host.do("pause")
    assert len(socket.visits(clock.now)) == 1


def test_spectators_and_tables_that_have_not_started_have_none(seated, member, clock):
    playing, waiting = seated(clock="slow")[0], seated(clock="slow", start=False)[0]
    assert _socket_of(member().at(playing.table_id)).visits(clock.now) == []
    assert _socket_of(waiting).visits(clock.now) == []
