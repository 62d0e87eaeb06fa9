"""The database as its applied migrations have left it, which may be behind the code."""

from collections.abc import Collection
from typing import Any

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

Migration = tuple[str, str]


def unpooled_connection() -> Any:
    """Connects to PostgreSQL directly. The pool would report a wrong password as a timeout."""
    database: Any = connection
    options = database.get_connection_params() | {"prepare_threshold": None, "autocommit": True}
    with database.wrap_database_errors:
        return database.Database.connect(**options)


def reach_database() -> None:
    """Connects, or raises the error that says why the database cannot be reached."""
    if connection.vendor == "postgresql":
        unpooled_connection().close()
    connection.ensure_connection()


class Schema:
    """Which migrations are applied. It refuses a database that a newer release has migrated."""

    def __init__(self) -> None:
        executor = MigrationExecutor(connection)
        self._loader = loader = executor.loader
        self.applied = sorted(key for key in loader.applied_migrations if key in loader.graph.nodes)
        self.is_behind = bool(executor.migration_plan(loader.graph.leaf_nodes()))
        ours = [key for key in loader.applied_migrations if key[0] in loader.migrated_apps]
        if unknown_among(ours, loader):
            raise CommandError(
                "a newer SpyHub has migrated this database. Upgrade again, or restore the backup "
                "from before the upgrade into an empty database."
            )

    def models(self) -> dict[str, type[Model]]:
        """The models as the applied migrations define them, by the names of their tables."""
        if not self.applied:
            return {}
        state = self._loader.graph.make_state(self.applied, real_apps=set())
        return {
            model._meta.db_table: model
            for model in state.apps.get_models(include_auto_created=True)
            if model._meta.managed and not model._meta.proxy
        }


def unknown_among(migrations: Collection[Migration], loader: MigrationLoader) -> list[Migration]:
    """Those of these migrations that this installation does not have."""
    squashed = {key for each in loader.disk_migrations.values() for key in each.replaces}
    return sorted(set(migrations) - loader.disk_migrations.keys() - squashed)
