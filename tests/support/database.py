"""Creates the test database, and resets it after each test, faster than Django does."""

import pytest
from django.apps import apps
from django.contrib.contenttypes.management import create_contenttypes
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection
from django.db.models.signals import post_migrate
from django.test import TransactionTestCase


@pytest.fixture(scope="session", autouse=True)
def no_permission_rows():
    """Stops Django from writing every model's permissions, which no test uses."""
    post_migrate.disconnect(create_contenttypes)
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Replaces the `flush` and the reconnection that follow each test with one SQL script.

    The tables are made straight from the models, and the migrations are only marked as applied,
    because migrating takes seconds in each runner. The tests of stored games run the migrations
    and check that they match the models, and every site of real processes runs them too.
    """
    with django_db_blocker.unblock():
        call_command("migrate", fake=True, verbosity=0)
        script = _script_that_restores_the_rows()

    def reset(_test_case):
        connection.ensure_connection()
        connection.connection.executescript(script)
        ContentType.objects.clear_cache()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", reset)
        patch.setattr(TransactionTestCase, "_should_reload_connections", lambda _test_case: False)
        yield


def _script_that_restores_the_rows():
    """Returns SQL that leaves each table with only the rows that it has now, such as the bots."""
    tables = [f'"{model._meta.db_table}"' for model in apps.get_models(include_auto_created=True)]
    starts = tuple(f"INSERT INTO {table}" for table in tables)
    connection.ensure_connection()
    inserts = [line for line in connection.connection.iterdump() if line.startswith(starts)]
    deletes = [f"DELETE FROM {table};" for table in tables]
    return "\n".join(["BEGIN IMMEDIATE;", *deletes, *inserts, "COMMIT;"])
