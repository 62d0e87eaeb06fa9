from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from accounts import audit, names
from accounts.auth import tokens
from accounts.models import User
from spyhub.operations.migrating import migrate


class Command(BaseCommand):
    help = "Print a new API token for each name, creating the accounts that are missing."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("wanted", nargs="+", metavar="NAME")

    def handle(self, *args: Any, wanted: list[str], **options: Any) -> None:
        wanted = [names.tidy(name) for name in wanted]
        for name in wanted:
            try:
                names.validate_account_name(name)
            except ValidationError as error:
                raise CommandError(f"{name!r}: {error.messages[0]}") from error
        migrate()
        with transaction.atomic():
            users = [User.objects.named(name) or User.objects.create_user(name) for name in wanted]
            issued = [tokens.issue(user, "spyhub token") for user in users]
            for user in users:
                audit.record(None, "issue token", user.player.pk)
        for name, user, token in zip(wanted, users, issued, strict=True):
            if user.username != name:
                self.stderr.write(f"{name!r} is the account {user.username!r}.")
            self.stdout.write(f"{name} {token}")
