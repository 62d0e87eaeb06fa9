from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction

from accounts.models import Player
from games.campaigns.demo import Demo
from games.tables.models import Table
from spyhub.operations.migrating import migrate


class Command(BaseCommand):
    help = "Fill an empty site with demo players, and a season that bots have played for them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--rounds", type=int, default=4, help="of every game (default 4)")

    def handle(self, *args: Any, rounds: int, **options: Any) -> None:
        if not 1 <= rounds <= 100:
            raise CommandError("--rounds must be from 1 to 100.")
        migrate()
        people = Player.objects.exclude(kind=Player.Kind.BOT).exclude(account__is_staff=True)
        if Table.objects.exists() or people.exists():
            raise CommandError("This site is not empty. Set SPYHUB_DATA_DIR to a new folder.")
        # All or nothing, so that an interrupted run can simply be repeated.
        with transaction.atomic():
            demo, played = Demo(), 0
            for played, game in enumerate(demo.play(rounds), start=1):
                if self.stderr.isatty():
                    self.stderr.write(f"Played game {played}: {game}", style_func=str)
        self.stdout.write(f"Bots played {played} games for {len(demo.levels)} demo players.")
        self.stdout.write(f"Log in as {demo.organiser.name} with the password {demo.password}")
