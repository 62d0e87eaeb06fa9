from typing import Any

from django.core.management import CommandError

from accounts.models import User
from games.moderation import sanctions
from games.moderation.models import Sanction
from spyhub.management.base import AccountCommand


class Command(AccountCommand):
    help = "Undo a member's suspensions."

    def act(self, account: User, reason: str, options: dict[str, Any]) -> str:
        if not account.player.is_suspended:
            raise CommandError(f"{account.username} is not suspended.")
        for sanction in account.player.sanctions.filter(kind=Sanction.Kind.SUSPEND, undone_at=None):
            if not sanction.lapsed:
                sanctions.undo(sanction, None, reason)
        return f"{account.username} can play again."
