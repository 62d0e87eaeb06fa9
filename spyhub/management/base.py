"""What the commands that act on one account share."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from accounts import names
from accounts.models import User
from games.engine.refusals import Refusal
from spyhub.operations.migrating import migrate


class AccountCommand(BaseCommand):
    """A command that takes a member's name and a reason. Subclasses implement `act`."""

    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME")
        parser.add_argument("--reason", required=True, help="which the member will read")

    def act(self, account: User, reason: str, options: dict[str, Any]) -> str:
        raise NotImplementedError

    def handle(self, *args: Any, name: str, reason: str, **options: Any) -> str:
        # The shell can pass bytes that are no text.
        name, reason = (text.encode(errors="replace").decode() for text in (name, reason))
        if not 1 <= len(reason := names.one_line(reason)) <= 500:
            raise CommandError("--reason must be 1 to 500 characters.")
        migrate()
        account = User.objects.named(name)
        if account is None:
            raise CommandError(f"no member is called {name!r}.")
        try:
            return self.act(account, reason, options)
        except Refusal as refusal:
            raise CommandError(str(refusal)) from refusal
