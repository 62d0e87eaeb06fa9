"""`backup` and `restore`, between real sites."""

import gzip
import json
import secrets
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests.fixtures import stored
from tests.fixtures.backups import sample_data
from tests.support.cluster import Site, wait_for
from tests.support.cluster.client import Player, start_table
from tests.system.playing import finish, verifies
from tests.system.sockets import all_watching, move_and_tell_all
from tests.system.test_commands import complaint

STORED = sorted(sample_data.FOLDER.glob("*.backup"))


@pytest.fixture
def on_postgres(cluster, tmp_path):
    """An empty database, with no server yet."""
    name = f"site_{secrets.token_hex(4)}"
    with psycopg.connect(cluster.postgres.url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    env = {"DATABASE_URL": f"{cluster.postgres.url.rpartition('/')[0]}/{name}"}
    with Site(tmp_path / "postgres", env=env, servers=0, empty=True) as site:
        yield site
    assert "Traceback" not in site.log_text(), site.log_text()


def succeeds(site, *command, **options):
    result = site.command(*command, **options)
    assert (result.returncode, result.stderr) == (0, "")


def contents(path):
    """Each table's last id and rows, with JSON columns parsed, since PostgreSQL respaces them."""

    def plain(value):
        is_json = isinstance(value, str) and value.startswith(("{", "["))
        return json.loads(value) if is_json else value

    tables = {}
    for line in map(json.loads, gzip.decompress(path.read_bytes()).splitlines()[1:-1]):
        if isinstance(line, dict):
            _last_id, rows = tables[line["table"]] = (line["last_id"], set())
        else:
            rows.add(json.dumps(list(map(plain, line)), sort_keys=True))
    return tables


def sqlite_of(site):
    return closing(sqlite3.connect(site.folder / "data" / "spyhub.sqlite3", isolation_level=None))


def back_up_during_play(site, players, path):
    """Returns a table that was in play, and the events that its host had by the end."""
    table_id = start_table(players, options={"deals": 2})
    with all_watching(players, table_id) as sockets, ThreadPoolExecutor(1) as beside:
        move_and_tell_all(sockets)
        backup = beside.submit(succeeds, site, "backup", path)
        # Whole games, so that rows are being added to every table for as long as it takes.
        while not backup.done():
            finish(players, start_table(players))
        backup.result()
    return table_id, players[0].events(table_id)


def assert_plays_on(site, players, table_id, events):
    site.add_server().start()
    players = [Player(site.url, player.token) for player in players]
    assert players[0].events(table_id) == events
    assert verifies(finish(players, table_id))


def assert_is_one_moment(database):
    """Rows that are written in one transaction are all there, or none."""
    finished = "SELECT count(*) FROM tables_table WHERE status = 'finished'"
    results = "SELECT count(*) FROM tables_result WHERE table_id IS NOT NULL"
    assert database.execute(finished).fetchone() == database.execute(results).fetchone()


def test_a_site_grows_from_sqlite_into_postgresql_during_play(on_postgres, tmp_path):
    path = tmp_path / "site.backup"
    with Site(tmp_path / "small") as small:
        players = small.new_players("ada", "ben", "cleo")
        game = back_up_during_play(small, players, path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600

    succeeds(on_postgres, "restore", path)

    succeeds(on_postgres, "backup", tmp_path / "again.backup")
    before, after = contents(path), contents(tmp_path / "again.backup")
    assert {name: rows for name, (_, rows) in after.items()} == {
        name: rows for name, (_, rows) in before.items()
    }
    with psycopg.connect(on_postgres.env["DATABASE_URL"]) as database:
        assert_is_one_moment(database)
    assert_plays_on(on_postgres, players, *game)


def test_a_cluster_in_play_restores_into_sqlite(cluster, unstarted):
    path, players = unstarted.folder / "site.backup", cluster.players[:3]
    game = back_up_during_play(cluster, players, path)

    succeeds(unstarted, "restore", path)

    with sqlite_of(unstarted) as database:
        assert_is_one_moment(database)
    assert_plays_on(unstarted, players, *game)


def test_a_backup_of_sqlite_neither_waits_for_a_writer_nor_sees_its_draft(tmp_path):
    with Site(tmp_path, servers=0) as site, sqlite_of(site) as writer:
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("INSERT INTO auth_group (name) VALUES ('draft')")
        succeeds(site, "backup", "site.backup")
        tables = {name for (name,) in writer.execute("SELECT tbl_name FROM sqlite_master")}

    found = contents(tmp_path / "site.backup")
    assert found["auth_group"] == (0, set())
    assert found.keys() == tables - {"django_migrations", "sqlite_sequence"}


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_backup_restores_over_an_unused_site_and_its_people_play_on(path, on_postgres):
    server = on_postgres.add_server().start()
    assert "Stop it" in complaint(on_postgres.command("restore", path))
    server.stop()

    succeeds(on_postgres, "restore", path)

    server.start()
    sample_data.check(on_postgres, json.loads(path.with_suffix(".json").read_text()))
    assert "not empty" in complaint(on_postgres.command("restore", path))


def test_an_upgrade_backs_up_first_and_that_older_backup_restores(on_postgres, tmp_path):
    with Site(tmp_path / "old", servers=0, empty=True) as old:
        (old.folder / "data").mkdir()
        with sqlite_of(old) as database:
            dump = (stored.FOLDER / "black_spy" / stored.DUMP).read_bytes()
            database.executescript(gzip.decompress(dump).decode())
            applied = database.execute("SELECT count(*) FROM django_migrations").fetchone()[0]
        old.tokens("ada")
    (path,) = (old.folder / "data" / "backups").iterdir()
    assert path.name == f"before-upgrade-{applied:04}.backup"
    assert "moderation_sanction" not in contents(path)

    succeeds(on_postgres, "restore", path)

    on_postgres.add_server().start()
    manifest = json.loads((stored.FOLDER / "black_spy" / stored.MANIFEST).read_text())
    table = on_postgres.new_players("ada")[0].table(manifest["mid-trick"]["id"])
    shown = next(each for each in manifest["mid-trick"]["shown"].values() if each["seat"] == 0)
    assert table["view"]["hand"] == shown["view"]["hand"]


def test_a_file_that_is_damaged_or_newer_changes_nothing(tmp_path):
    whole = STORED[0].read_bytes()
    text = gzip.decompress(whole)
    spoilt = {
        "not a SpyHub backup": b"hello",
        "cut short": whole[:-6],
        "a newer SpyHub. Up": gzip.compress(text.replace(b'backup":1', b'backup":99', 1)),
        "tables.9999": gzip.compress(text.replace(b'ions":[', b'ions":[["tables","9999"],', 1)),
    }
    with Site(tmp_path, servers=0) as site, sqlite_of(site) as database:
        before = list(database.iterdump())
        for expected, data in spoilt.items():
            (tmp_path / "site.backup").write_bytes(data)
            assert expected in complaint(site.command("restore", "site.backup"))
        assert list(database.iterdump()) == before
    assert len(list((tmp_path / "data").glob("secret-key*"))) == 1


def test_a_site_on_sqlite_backs_itself_up_daily_and_keeps_a_week(tmp_path):
    with Site(tmp_path) as site, sqlite_of(site) as database:
        folder = tmp_path / "data" / "backups"
        folder.mkdir()
        for name in ("before-upgrade-0001", *(f"daily-2001-01-0{day}" for day in range(1, 8))):
            (folder / f"{name}.backup").touch()
        database.execute(
            "UPDATE jobs_job SET due_at = '2001-01-08' || ' 00:00:00' WHERE kind = 'backup'"
        )
        wait_for(lambda: "Backed up to" in site.log_text(), "the daily backup")

    names = sorted(path.name for path in folder.iterdir())
    assert (len(names), names[0]) == (8, "before-upgrade-0001.backup")
    assert contents(folder / names[-1])["tables_heartbeat"][1]


def test_a_worker_backs_up_postgresql_and_a_job_handed_out_again_makes_no_second_copy(cluster):
    folder = cluster.folder / "data" / "backups"
    with psycopg.connect(cluster.postgres.url, autocommit=True) as database:

        def let_the_time_come():
            job = "WHERE kind = 'backup'"
            database.execute(f"UPDATE jobs_job SET due_at = now() {job}")
            tomorrow = f"SELECT 1 FROM jobs_job {job} AND due_at > now() + '12h' AND attempts = 0"
            wait_for(lambda: database.execute(tomorrow).fetchone(), "the daily backup", 120)
            return {path: path.stat().st_mtime_ns for path in folder.glob("daily-*.backup")}

        first, second = let_the_time_come(), let_the_time_come()

    assert first.items() <= second.items()  # midnight may have added one
    assert len(contents(max(first))["accounts_user"][1]) >= len(cluster.crowd)
    assert "".join(worker.log_text() for worker in cluster.workers).count(str(max(first))) == 1


def test_an_upgrade_on_postgresql_backs_up_first_or_migrates_nothing(on_postgres):
    assert on_postgres.command("migrate", "accounts", "0001").returncode == 0
    folder, count = (
        on_postgres.folder / "data" / "backups",
        "SELECT count(*) FROM django_migrations",
    )
    with psycopg.connect(on_postgres.env["DATABASE_URL"], autocommit=True) as database:
        (applied,) = database.execute(count).fetchone()
        folder.write_text("in the way")
        assert str(folder) in complaint(on_postgres.command("serve", "--port", "0"))
        assert database.execute(count).fetchone() == (applied,)
        folder.unlink()

        on_postgres.add_server().start()

        assert database.execute(count).fetchone() > (applied,)
    (path,) = folder.iterdir()
    assert path.name.startswith(f"before-upgrade-{applied:04}.site_")
    assert "accounts_user" in contents(path)
    assert "tables_table" not in contents(path)


def test_a_release_refuses_a_database_that_a_newer_one_has_migrated(tmp_path):
    with Site(tmp_path, servers=0) as site, sqlite_of(site) as database:
        database.execute(
            "INSERT INTO django_migrations VALUES (999, 'tables', '9999', '2030-01-01')"
        )
        assert "newer SpyHub" in complaint(site.command("serve", "--port", "0"))
