from typing import Any

from accounts.models import User
from games.moderation import account_management
from spyhub.management.base import AccountCommand


class Command(AccountCommand):
    help = "Turn off a member's two-factor login, as when the only admin has lost their phone."

    def act(self, account: User, reason: str, options: dict[str, Any]) -> str:
        account_management.clear_two_factor(None, account, reason)
        return f"{account.username} now logs in with a password alone."
