"""Fixtures that create the test database and empty it after each test, faster than Django does."""

import pytest
from django.apps import apps
from django.contrib.contenttypes.management import create_contenttypes
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from django.db.models.signals import post_migrate
from django.test import TransactionTestCase


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Marks every migration as applied to the tables, which were made straight from the models.

    Migrating takes seconds in each runner. The tests of stored games run the migrations, and check
    that they match the models. So does every site of real processes.
    """
    with django_db_blocker.unblock():
        call_command("migrate", fake=True, verbosity=0)


def _empty_every_table(_test_case):
    """Does what `flush` does, in one script, and without looking for the tables each time."""
    tables = (model._meta.db_table for model in apps.get_models(include_auto_created=True))
    deletes = "".join(f'DELETE FROM "{table}";' for table in tables)
    connection.ensure_connection()
    connection.connection.executescript(f"BEGIN IMMEDIATE; {deletes} COMMIT;")
    ContentType.objects.clear_cache()
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)


@pytest.fixture(scope="session", autouse=True)
def quick_flushes():
    """Empties the database cheaply after each test, and keeps the connection open.

    Django would also write every model's permissions again, and no test uses them.
    """
    post_migrate.disconnect(create_contenttypes)
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", _empty_every_table)
        patch.setattr(TransactionTestCase, "_should_reload_connections", lambda _test_case: False)
        yield
