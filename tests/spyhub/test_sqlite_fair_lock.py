"""The line of writers in front of SQLite."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction
from django.utils import timezone

from games.tables.models import Heartbeat
from spyhub.sqlite.fair_lock import FairLock
from tests.support.cluster import wait_for

pytestmark = pytest.mark.django_db(transaction=True)


def write(pk):
    Heartbeat.objects.create(pk=pk, at=timezone.now())


def elsewhere(work, *args):
    def then_close():
        try:
            return work(*args)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(then_close).result()


def commit():
    with transaction.atomic():
        write(1)


def roll_back():
    with suppress(IntegrityError), transaction.atomic():
        write(1)
        write(1)


def fail_outside_a_transaction():
    write(1)
    with suppress(IntegrityError):
        write(1)


def lose_the_connection():
    with transaction.atomic():
        connection.close()


@pytest.mark.parametrize(
    "end", [commit, roll_back, fail_outside_a_transaction, lose_the_connection]
)
def test_however_a_writer_ends_the_next_gets_its_turn(end):
    end()
    elsewhere(write, 2)

    assert Heartbeat.objects.filter(pk=2).exists()


def test_an_open_transaction_holds_writers_in_line_and_lets_readers_by(monkeypatch):
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.05)
    with transaction.atomic():
        write(1)

        assert elsewhere(Heartbeat.objects.count) == 0
        with pytest.raises(OperationalError, match="too long in line"):
            elsewhere(write, 2)


def test_turns_come_in_the_order_asked_for_even_to_the_one_who_has_just_left():
    line, served = FairLock(), []

    def take_a_turn(name):
        turn = line.acquire(60)
        served.append(name)
        line.release(turn)

    first = line.acquire(60)
    with ThreadPoolExecutor(5) as threads:
        for place in range(5):
            threads.submit(take_a_turn, place)
            wait_for(lambda place=place: len(line._tickets) == place + 2, "a thread to join")
        line.release(first)
        take_a_turn("again")

    assert served == [0, 1, 2, 3, 4, "again"]
