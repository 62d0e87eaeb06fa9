import re
import sqlite3

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db.backends.sqlite3.features import DatabaseFeatures
from django.db.backends.utils import CursorWrapper

from spyhub import environment


def pretend(monkeypatch, *version):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    monkeypatch.setattr(sqlite3, "sqlite_version", ".".join(map(str, version)))


def test_a_sqlite_that_is_too_old_is_refused_by_its_version(monkeypatch, tmp_path):
    pretend(monkeypatch, 3, 30, 1)

    with pytest.raises(ImproperlyConfigured, match=r"SQLite 3\.30\.1, and SpyHub needs 3\.31"):
        environment.database(tmp_path)


def test_whatever_django_accepts_is_accepted(monkeypatch, tmp_path):
    pretend(monkeypatch, *DatabaseFeatures.minimum_database_version, 0)

    assert environment.database(tmp_path)["ENGINE"] == "spyhub.sqlite"


def test_a_move_and_its_jobs_ask_for_no_returned_rows(seated, clock, monkeypatch):
    """SQLite before 3.35 has no RETURNING. Django knows that, but plain statements must too."""
    execute, statements = CursorWrapper.execute, []

    def noted(cursor, sql, params=None):
        statements.append(sql)
        return execute(cursor, sql, params)

    monkeypatch.setattr(
        DatabaseFeatures, "can_return_columns_from_insert", property(lambda _: False)
    )
    host, *_ = seated(clock={"pass": 10})
    monkeypatch.setattr(CursorWrapper, "execute", noted)
    host.move()
    clock.run(11)

    assert {"tables_table", "jobs_job"} <= set(re.findall(r'UPDATE "(\w+)"', " ".join(statements)))
    assert [sql for sql in statements if "RETURNING" in sql] == []
