"""Game nights, the matches played at them, and the ledger of their results."""

from datetime import datetime

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models.append_only import AppendOnly
from games.campaigns.models.campaign import Campaign, Member
from games.tables.models import Result, Table


class Night(models.Model):
    """A meeting of a campaign's members, or one round of slow games."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="nights")
    starts_at = models.DateTimeField()
    place = models.CharField(max_length=120, blank=True)
    cancelled = models.BooleanField(default=False)
    fixtures = models.BooleanField(default=False, help_text="A round of slow games, not a meeting.")
    draws = models.PositiveIntegerField(default=0, help_text="How often its tables were drawn.")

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


class SitOut(models.Model):
    """A member who was left over when a night's tables were drawn."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="sit_outs")
    draw = models.PositiveIntegerField(help_text="Which of the night's draws, from 1.")
    member = models.ForeignKey(Member, models.CASCADE, related_name="sit_outs")

    def __str__(self) -> str:
        return f"member {self.member_id} in draw {self.draw}"


class Reply(models.Model):
    """Whether a member is coming to a night."""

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


class CampaignMatch(models.Model):
    """One game of a campaign. With no table, it is played on paper."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="matches")
    night = models.ForeignKey(Night, models.SET_NULL, null=True, related_name="matches")
    game = models.CharField(max_length=40)
    table = models.OneToOneField(Table, models.PROTECT, null=True, related_name="+")
    carried = models.BooleanField(default=False, help_text="Begun on an earlier night.")
    report = models.OneToOneField(
        Result,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="A paper result that awaits confirmation.",
    )
    reporter = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    paper_result = models.OneToOneField(
        Result,
        models.PROTECT,
        null=True,
        related_name="paper_match",
        help_text="The result that its players' past games show, if it was played on paper.",
    )

    class Meta:
        verbose_name = "match"
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return f"{self.game} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.campaign_id, self.pk])

    @property
    def seating(self) -> list[int]:
        """The ids of its members, in the order of their seats. For a list, prefetch `seats`."""
        return [seat.member_id for seat in self.seats.all()]


class MatchSeat(models.Model):
    """A member's seat in a match. Placings name a seat, and this says whose it was."""

    match = models.ForeignKey(CampaignMatch, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="From 0, clockwise from the first dealer.")
    member = models.ForeignKey(Member, models.PROTECT, related_name="seats")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_member_a_seat")
        ]

    def __str__(self) -> str:
        return f"seat {self.number} of match {self.match_id}"


class LedgerLine(AppendOnly):
    """One entry of a match's result. The last line stands, and one with no result is a void.

    The first line of an online match points to its table's own result. A correction points to a
    new one, so it leaves alone both the earlier lines and the result that ratings are made from.
    """

    match = models.ForeignKey(CampaignMatch, models.PROTECT, related_name="lines", db_index=False)
    number = models.PositiveIntegerField()
    result = models.ForeignKey(Result, models.PROTECT, null=True, related_name="ledger_lines")
    author = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    witness = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    reason = models.CharField(max_length=300, blank=True)
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="lines_in_order")]

    def __str__(self) -> str:
        return f"line {self.number} of match {self.match_id}"
