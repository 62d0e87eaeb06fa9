from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone

from accounts.models.append_only import AppendOnly
from accounts.models.people import Player


class AuditEntry(AppendOnly):
    """One use of an admin's, a moderator's or an organiser's powers, or an appeal against one.

    It points to players and does not copy their names, so deleting an account edits no entry.
    """

    at = models.DateTimeField(default=timezone.now)
    actor = models.ForeignKey(
        Player, models.PROTECT, null=True, related_name="+", help_text="None for the shell."
    )
    action = models.CharField(max_length=40)
    target = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    about = models.CharField(max_length=200, blank=True, help_text="A table, campaign or setting.")
    reason = models.TextField(blank=True)
    details = models.JSONField(
        default=dict, encoder=DjangoJSONEncoder, help_text="Values by name, or old and new ones."
    )

    class Meta:
        verbose_name_plural = "audit entries"

    def __str__(self) -> str:
        return f"{self.action} at {self.at:%Y-%m-%d %H:%M}"
