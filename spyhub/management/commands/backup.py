import os
import signal
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from spyhub.operations.backups.saving import back_up


class Command(BaseCommand):
    help = "Write a consistent copy of the whole site to a file. Games may go on meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        # So that being stopped removes the half-written file.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if hasattr(os, "nice"):
            os.nice(5)
        rows = back_up(file)
        self.stdout.write(f"Backed up {rows:,} rows to {file}. It holds secrets: keep it private.")
