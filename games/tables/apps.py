"""The app's start-up: registers extra games, and creates the bots' players after migrating."""

from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_migrate


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from games.tables import extra_games

        extra_games.register_all(settings.EXTRA_GAMES)
        post_migrate.connect(_create_bot_players, sender=self)


def _create_bot_players(**_signal: Any) -> None:
    """Makes sure that every bot has its row, so that seating one never has to write it."""
    from accounts.models import Player
    from games.tables.queries import bots

    Player.objects.bulk_create(bots.every_bot(), ignore_conflicts=True)
