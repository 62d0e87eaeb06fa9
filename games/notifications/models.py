"""Notices, which are read on the site, and alerts, which are sent by email and push."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.engine.text import Phrase
from games.notifications.player_names import current_name


class TranslatableMessage(models.Model):
    """A message that is stored as a `Phrase`, and translated when it is read."""

    phrase = models.JSONField()
    link = models.CharField(max_length=400, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    @property
    def text(self) -> str:
        return Phrase.from_json(self.phrase, current_name).render(gettext)


class Notice(TranslatableMessage):
    """A line in a player's inbox."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    read = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"notice {self.pk}"


class Alert(TranslatableMessage):
    """A message for email and push. The row is kept, so that its key is never sent twice."""

    class Kind(models.TextChoices):
        TURN = "turn", _("Your turn")
        REMINDER = "reminder", _("Time running out")
        GAME = "game", _("A game's end, or a stand-in")
        MEETING = "meeting", _("Game nights")
        INVITATION = "invitation", _("Invitations")
        NOTICE = "notice", _("Moderation")

    player = models.ForeignKey(Player, models.CASCADE, related_name="alerts", db_index=False)
    kind = models.CharField(max_length=12, choices=Kind)
    key = models.CharField(max_length=200)
    expires_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="alerted_once")]

    def __str__(self) -> str:
        return f"alert {self.pk}"


class PushSubscription(models.Model):
    """A browser's address for push. It lasts as long as the login or token that made it.

    One with no credential was stored before they were recorded, and could be on any device.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="push_subscriptions")
    endpoint = models.CharField(max_length=1000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=100)
    credential_kind = models.CharField(max_length=8, blank=True, default="", db_default="")
    credential = models.CharField(
        max_length=64,
        blank=True,
        default="",
        db_default="",
        db_index=True,
        help_text="A session's key, or a token's digest.",
    )
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"push subscription {self.pk}"
