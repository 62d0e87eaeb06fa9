import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.catalog import rules_of
from games.engine.record import FalseRecord, verify


class Command(BaseCommand):
    help = "Replay a game record, and check that its deals, steps and result follow from its seed."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            # Given bytes, json detects UTF-16 and byte order marks, as Windows tools save them.
            record = verify(json.loads(file.read_bytes()), rules_of)
        except OSError as error:
            raise CommandError(f"cannot read {file}: {error.strerror}") from error
        except (ValueError, RecursionError) as error:
            raise CommandError(f"{file} is not JSON: {error}") from error
        except FalseRecord as error:
            raise CommandError(f"{file} does not verify: {error}") from error
        self.stdout.write(
            f"Verified: {len(record.steps)} steps of {record.game} and their result follow from "
            f"the seed whose commitment is {record.commitment}"
        )
