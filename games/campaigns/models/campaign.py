"""A campaign and its roster."""

import secrets
from datetime import date
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import Player
from games.tables.ids import new_id


def new_key() -> str:
    """A random key, long enough for a link that admits whoever holds it."""
    return new_id() + secrets.token_hex(4)


class Campaign(models.Model):
    """A season of matches that are scored together, or one evening of them."""

    class Stage(models.TextChoices):
        DRAFT = "draft", _("Not started")
        RUNNING = "running", _("Running")
        CLOSED = "closed", _("Closed")

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    name = models.CharField(max_length=80)
    stage = models.CharField(max_length=12, choices=Stage)
    games = models.JSONField(help_text="For each game's id, the options that its tables must have.")
    best = models.PositiveSmallIntegerField(null=True, help_text="Matches that count, per game.")
    starts_on = models.DateField(null=True)
    ends_on = models.DateField(null=True)
    time_zone = models.CharField(max_length=64, default="UTC")
    public = models.BooleanField(default=False, help_text="Anyone may read its standings.")
    evening = models.BooleanField(default=False, help_text="One room's, which guests may join.")
    invite = models.CharField(max_length=20, unique=True, default=new_key)
    previous = models.OneToOneField("self", models.SET_NULL, null=True, related_name="following")
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["public", "-created_at"])]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.id])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)


class Member(models.Model):
    """One person's place in a campaign.

    Matches seat members and not players, so a place can be held now and claimed later.
    """

    class State(models.TextChoices):
        ACTIVE = "active", _("member")
        LEFT = "left", _("has left")
        BANNED = "banned", _("banned")
        DELETED = "deleted", _("account deleted")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="memberships")
    nickname = models.CharField(max_length=names.MAX_LENGTH + 10, blank=True)
    organiser = models.BooleanField(default=False)
    state = models.CharField(max_length=12, choices=State, default=State.ACTIVE)
    key = models.CharField(
        max_length=20,
        unique=True,
        default=new_key,
        help_text="Claims a held place. Once the place is taken, a new one opens its calendar.",
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "player"], name="joins_once")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.player.name if self.player and not self.player.is_guest else self.nickname

    @property
    def active(self) -> bool:
        return self.state == self.State.ACTIVE

    @property
    def fingerprint(self) -> str:
        """Identifies the place's state, role and holder, to tell whether a page of it is stale."""
        return f"{self.state}-{self.organiser:d}-{self.player_id is None:d}"
