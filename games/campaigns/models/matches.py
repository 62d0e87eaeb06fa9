"""Game nights, the matches played at them, and what came of each."""

from datetime import datetime

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from accounts.models.append_only import AppendOnly
from games.campaigns.models.campaign import Campaign, Member, new_key
from games.tables.models import Table


class Night(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="nights")
    starts_at = models.DateTimeField()
    place = models.CharField(max_length=120, blank=True)
    cancelled = models.BooleanField(default=False)
    fixtures = models.BooleanField(default=False, help_text="A round of slow games, not a meeting.")
    sit_outs = models.JSONField(default=list, help_text="The members left over by each split.")

    def __str__(self) -> str:
        return f"{self.local_start:%Y-%m-%d}"

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.campaign_id, self.pk])

    @property
    def local_start(self) -> datetime:
        """When it starts, in the campaign's time zone."""
        return self.starts_at.astimezone(self.campaign.zone)

    @property
    def differs_for_reader(self) -> bool:
        """Whether the reader's clock shows another time than the campaign's when it starts."""
        return timezone.localtime(self.starts_at).utcoffset() != self.local_start.utcoffset()


class Reply(models.Model):
    class Answer(models.TextChoices):
        YES = "yes", _("Coming")
        MAYBE = "maybe", _("Maybe")
        NO = "no", _("Not coming")

    night = models.ForeignKey(Night, models.CASCADE, related_name="replies", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="replies")
    answer = models.CharField(max_length=8, choices=Answer)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "member"], name="one_reply_each")]
        verbose_name_plural = "replies"

    def __str__(self) -> str:
        return self.answer


class Match(models.Model):
    """One game of a campaign. With no table, it is played on paper."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="matches")
    night = models.ForeignKey(Night, models.SET_NULL, null=True, related_name="matches")
    game = models.CharField(max_length=40)
    table = models.OneToOneField(Table, models.PROTECT, null=True, related_name="+")
    seating = models.JSONField(help_text="Members, clockwise from the first dealer.")
    carried = models.BooleanField(default=False, help_text="Begun on an earlier night.")
    report = models.JSONField(null=True, help_text="A paper result that awaits confirmation.")
    reporter = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")

    class Meta:
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return f"{self.game} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.campaign_id, self.pk])


class LedgerLine(AppendOnly):
    """A match's result is its last line. A line with no placings voids it."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="lines", db_index=False)
    number = models.PositiveIntegerField()
    placings = models.JSONField(help_text="Each a `member`, `rank` and `score`.")
    teams = models.BooleanField()
    drawn = models.BooleanField()
    author = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    witness = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    reason = models.CharField(max_length=300, blank=True)
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="lines_in_order")]

    def __str__(self) -> str:
        return f"line {self.number} of match {self.match_id}"


class Scorepad(models.Model):
    """Whoever has its link can read it. Its keeper, and the players of its match, can write."""

    id = models.CharField(primary_key=True, max_length=20, default=new_key)
    game = models.CharField(max_length=40)
    options = models.JSONField()
    names = models.JSONField(help_text="Clockwise from the first dealer.")
    rounds = models.JSONField(default=list, help_text="Each has `scores` and `feat_by`.")
    version = models.PositiveIntegerField(default=0)
    keeper = models.ForeignKey(Player, models.PROTECT, related_name="scorepads")
    match = models.OneToOneField(Match, models.CASCADE, null=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return ", ".join(self.names)

    def get_absolute_url(self) -> str:
        return reverse("scorepad", args=[self.id])
