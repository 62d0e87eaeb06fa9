from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from accounts import audit
from accounts.models import Player


class Command(createsuperuser.Command):
    """Django's own command, with an entry in the audit log."""

    def handle(self, *args: Any, **options: Any) -> None:
        admins = Player.objects.filter(account__is_superuser=True).values_list("pk", flat=True)
        before = set(admins.all())
        super().handle(*args, **options)
        for player_id in set(admins.all()) - before:
            audit.record(None, "create admin", player_id)
