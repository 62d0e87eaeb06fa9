"""The app's start-up: registers extra games, and creates the bots' players after migrating."""

from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.conf import settings
from django.db.models.signals import post_migrate


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from games.tables import extra_games

        extra_games.register_all(settings.EXTRA_GAMES)
        post_migrate.connect(_create_bot_players, sender=self)


def _create_bot_players(apps: Apps = installed_apps, **_signal: Any) -> None:
    """Makes sure that every bot has its row, so that seating one never has to write it.

    It uses the model as far as it has been migrated, since `migrate` can be told to stop early.
    """
    from games.tables.queries import bots

    try:
        model = apps.get_model("accounts", "Player")
    except LookupError:
        return
    rows = (model(kind="bot", name=name, bot_level=level) for name, level in bots.EVERY_BOT)
    model.objects.bulk_create(rows, ignore_conflicts=True)
