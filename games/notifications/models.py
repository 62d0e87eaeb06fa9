from django.db import models
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from games.engine.text import Phrase


class Notice(models.Model):
    """A line in a player's inbox, put into their language when it is read."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    phrase = models.JSONField()
    link = models.CharField(max_length=200, blank=True)
    at = models.DateTimeField(default=timezone.now)
    read = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"notice {self.pk}"

    @property
    def text(self) -> str:
        return Phrase.from_json(self.phrase).render(gettext)
