from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import CommandError
from django.utils import timezone

from accounts.models import User
from games.common.sanctions import sanction_length
from games.moderation import sanctions
from games.moderation.models import Sanction
from spyhub.management.base import AccountCommand


class Command(AccountCommand):
    help = "Suspend a member, as the moderators' desk does."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--days", type=float, metavar="N", help="default: for good")

    def act(self, account: User, reason: str, options: dict[str, Any]) -> str:
        days = options["days"]
        if days is not None and not 0 < days <= 36_500:
            raise CommandError("--days must be above 0, and at most 36500.")
        until = timezone.now() + timedelta(days) if days else None
        kind = Sanction.Kind.SUSPEND
        sanctions.impose(Sanction(kind=kind, player=account.player, reason=reason, until=until))
        return f"{account.username} is suspended {sanction_length(until).render()}."
