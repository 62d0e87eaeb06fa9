from typing import Any

from django.core.management import BaseCommand

from games.ratings import rebuilding
from spyhub.operations.migrating import migrate


class Command(BaseCommand):
    help = "Work out every rating and leaderboard again from the results, in their stored order."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        self.stdout.write(f"Rebuilt the ratings from {rebuilding.rebuild()} results.")
