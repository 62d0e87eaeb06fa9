"""A real PgBouncer with its default settings, in front of the cluster's PostgreSQL."""

import json
import secrets
from contextlib import contextmanager

import psycopg
import pytest

from tests.support.cluster import Site, wait_for
from tests.support.cluster.client import browser, start_table
from tests.support.cluster.stores import private_pgbouncer
from tests.system.playing import at_once, finish, seats_in, sign_up
from tests.system.test_serving import TIMES_APPLIED

# What the application's own connection finds, in a transaction and outside one.
SESSION = """
import json
from django.db import connection, transaction
from games.common import sql

def settings():
    asked = "SELECT current_setting('lock_timeout'), current_setting('synchronous_commit')"
    return sql.run(asked, [])[0]

found = {"alone": [settings() for _ in range(8)][-1]}
with transaction.atomic():
    found["in a transaction"] = settings()
    found["prepared"] = sql.run("SELECT count(*) > 0 FROM pg_prepared_statements", [])[0][0]
with connection.chunked_cursor() as cursor:
    cursor.execute("SELECT 1")
    found["held cursors"] = sql.run("SELECT count(*) FROM pg_cursors WHERE is_holdable", [])[0][0]
print(json.dumps(found))
"""
SAFE = {"alone": ["15s", "local"], "in a transaction": ["15s", "local"]}


def at(url, name):
    return f"{url.rpartition('/')[0]}/{name}"


def new_database(postgres):
    """Creates a database whose owner has turned `synchronous_commit` off."""
    name = f"site_{secrets.token_hex(4)}"
    with psycopg.connect(postgres.url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        admin.execute(f"ALTER DATABASE {name} SET synchronous_commit = off")
    return name


@contextmanager
def site_at(url, folder):
    with Site(folder, env={"DATABASE_URL": url}, servers=0, empty=True) as site:
        yield site
    assert "Traceback" not in site.log_text(), site.log_text()


def output_of(site, *command):
    result = site.command(*command)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def session_of(site):
    return json.loads(output_of(site, "shell", "--no-imports", "-c", SESSION))


def test_a_direct_connection_has_safe_settings_and_prepares_its_statements(cluster, tmp_path):
    with site_at(at(cluster.postgres.url, new_database(cluster.postgres)), tmp_path) as site:
        assert session_of(site) == SAFE | {"prepared": True, "held cursors": 1}


@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_a_site_migrates_plays_and_backs_up_through_pgbouncer(cluster, tmp_path, mode):
    name = new_database(cluster.postgres)
    with (
        private_pgbouncer(tmp_path, cluster.postgres, mode) as pgbouncer,
        site_at(url := at(pgbouncer.url, name), tmp_path) as site,
    ):
        at_once(site.add_server().start, lambda: output_of(site, "migrate"))
        ada, *_ = players = site.new_players("ada", "ben", "cleo")
        tables = [start_table(players, bots=1, clock={"pass": 1}) for _ in range(2)]
        wait_for(lambda: seats_in(ada.events(tables[0]), "timed_out"), "a timer to run out")
        at_once(*(lambda table_id=table_id: finish(players, table_id) for table_id in tables))
        with browser(site.url) as http:
            sign_up(http, "dev")
            assert http.get("/").status_code == 200
        assert "The database failed" not in site.log_text()
        assert session_of(site) == SAFE | {"prepared": False, "held cursors": 0}

        output_of(site, "backup", tmp_path / "site.backup")
        if mode == "transaction":
            with site_at(at(pgbouncer.url, new_database(cluster.postgres)), tmp_path / "b") as copy:
                output_of(copy, "restore", tmp_path / "site.backup")

        with psycopg.connect(url, autocommit=True) as other_client:
            assert other_client.execute(TIMES_APPLIED).fetchall() == [(1,)]
            assert other_client.execute("SHOW lock_timeout").fetchone() == ("0",)
            locks = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"
            assert other_client.execute(locks).fetchone() == (0,)
