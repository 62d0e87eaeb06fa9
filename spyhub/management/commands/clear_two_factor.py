from typing import Any

from accounts.models import User
from games.moderation import admin_actions
from spyhub.management.accounts import AccountCommand


class Command(AccountCommand):
    help = "Turn off a member's two-factor login, as when the only admin has lost their phone."

    def act(self, account: User, reason: str, options: dict[str, Any]) -> str:
        admin_actions.clear_two_factor(None, account, reason)
        return f"{account.username} now logs in with a password alone."
