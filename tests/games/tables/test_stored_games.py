"""Games stored by earlier versions still open, verify and play on."""

import gzip
import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from accounts.models import Player
from accounts.portraits import codes
from games import catalog
from games.engine.record import verify
from games.moderation import renaming
from games.tables import storage
from games.tables.commands import pausing, setup
from games.tables.models import Message, Status, Step, Table
from games.tables.queries import history
from games.tables.queries.serializers import table_for
from games.tables.services.writer import change_table_as
from tests.fixtures.stored import DUMP, FOLDER, MANIFEST, stored_sets
from tests.support.playing import play_on, random_move

RECORDS = sorted(
    path
    for path in FOLDER.glob("*/*.json")
    if path.name != MANIFEST and path.parent in stored_sets()
)


@pytest.fixture(scope="module", params=stored_sets(), ids=lambda folder: folder.name)
def old(request):
    """A stored set's folder, and its database in memory."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(gzip.decompress((request.param / DUMP).read_bytes()).decode())
        yield SimpleNamespace(folder=request.param, database=database, migrated=False)


@pytest.fixture
def stored(old, transactional_db):
    """Puts an old database in the place of the test's own. Its first test migrates it for all."""
    connection.ensure_connection()
    with closing(sqlite3.connect(":memory:")) as own:
        connection.connection.backup(own)
        try:
            old.database.backup(connection.connection)
            ContentType.objects.clear_cache()
            if not old.migrated:
                call_command("migrate", verbosity=0)
                connection.connection.backup(old.database)
                old.migrated = True
            yield json.loads((old.folder / MANIFEST).read_text())
        finally:
            own.backup(connection.connection)
            ContentType.objects.clear_cache()


def _only_fields_of(old, new):
    """Drops from `new` the fields that `old` lacks, since later versions may add some."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: _only_fields_of(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(_only_fields_of, old, new))
    return new


def test_stored_tables_open_as_they_were_shown(stored):
    for scene in stored.values():
        table = storage.load(scene["id"])
        for player_id, shown in scene["shown"].items():
            shown.pop("estimate", None)
            now = json.loads(json.dumps(table_for(table, int(player_id))))
            assert _only_fields_of(shown, now) == shown
            assert len(history.events_after(table, shown["seat"], 0)) == shown["cursor"]
        assert Message.objects.filter(table=table.id).count() == table.message_count


def test_stored_tables_play_on_to_a_record_that_verifies(stored, request):
    clock = request.getfixturevalue("clock")
    # The machine that stored them may have had a later date than this one.
    ahead = Step.objects.latest("created_at").created_at - timezone.now()
    clock.skip(max(ahead.total_seconds(), 0))
    for scene in stored.values():
        table = storage.load(scene["id"])
        if table.status == Status.OPEN:
            change_table_as(table.id, table.host, setup.start)
        for seat in table.people if table.status == Status.PAUSED else ():
            change_table_as(table.id, seat.holder, pausing.vote_for, Status.PLAYING)
        record = history.game_record(play_on(table.id, clock=clock, choose=random_move))
        assert len(verify(record, catalog.rules_of).steps) >= table.step_count


def test_stored_seats_and_messages_have_portraits(stored):
    for scene in stored.values():
        table = storage.load(scene["id"])
        given = [seat.portrait for seat in table.seats]
        assert all(map(codes.is_valid, given))
        assert len(set(given)) == len(given)
        assert given[0] == Player.objects.get(pk=table.seats[0].owner.id).portrait
        for line in Message.objects.filter(table=table.id):
            assert line.portrait == (
                line.author.portrait if line.seat is None else given[line.seat]
            )


def test_stored_remarks_follow_a_renaming(stored):
    remarks = Message.objects.filter(author__kind="bot").order_by("pk")
    said = [line.text for line in remarks.all()]
    assert any("Kim" in text for text in said) == ("ambassadors" in str(stored))
    for kim in Player.objects.filter(name="Kim"):
        renaming.rename(kim, "Agent 7")
    assert [line.text for line in remarks.all()] == [t.replace("Kim", "Agent 7") for t in said]


def test_a_snapshot_in_an_old_schema_is_rebuilt_from_its_steps(stored):
    started = Table.objects.filter(snapshot__isnull=False)
    before = {pk: storage.load(pk).match for pk in started.values_list("pk", flat=True)}
    assert started.update(snapshot={"schema": 0, "state": "unreadable"})
    assert {pk: storage.load(pk).match for pk in before} == before


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_an_exported_record_verifies(path):
    record = json.loads(path.read_text())
    assert verify(record, catalog.rules_of).result == record["result"]


def test_every_game_in_the_catalog_has_a_stored_record():
    assert {json.loads(path.read_text())["game"] for path in RECORDS} >= set(catalog.LISTINGS)


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes detected" in capsys.readouterr().out
