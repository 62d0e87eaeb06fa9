from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from spyhub.operations.backups.restoring import restore


class Command(BaseCommand):
    help = "Fill an empty database, SQLite or PostgreSQL, from a backup."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        done = restore(file)
        self.stdout.write(f"Restored {done.rows:,} rows, as of {done.made_at:%Y-%m-%d %H:%M} UTC.")
        if done.still_to_do:
            self.stderr.write(done.still_to_do)
