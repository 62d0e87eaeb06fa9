from typing import Any

from django.core.management import CommandError
from django.core.management.commands import sendtestemail

from accounts import mail


class Command(sendtestemail.Command):
    """Django's own command, but an error while mail is off, when it would send nothing."""

    def handle(self, *args: Any, **options: Any) -> None:
        if not mail.is_on():
            raise CommandError(f"mail is off, so nothing was sent. {mail.HOW_TO_TURN_ON}")
        super().handle(*args, **options)
