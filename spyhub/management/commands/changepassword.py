from getpass import getuser
from typing import Any

from django.contrib.auth.management.commands import changepassword

from accounts import audit
from accounts.models import Player


class Command(changepassword.Command):
    """Django's own command, with an entry in the audit log."""

    def handle(self, *args: Any, **options: Any) -> str:
        done = super().handle(*args, **options)
        player = Player.objects.get(account__username=options["username"] or getuser())
        audit.record(None, "set password", player.pk)
        return str(done)
