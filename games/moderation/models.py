"""Reports, the cases that group them, sanctions and appeals."""

from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.tables.models import Message, Table

# How long a claim reserves a case, so that a moderator who wanders off does not hold it up.
CLAIM_LASTS = timedelta(minutes=30)


class Case(models.Model):
    """The open reports on one player, or on one game; or one appeal."""

    class Kind(models.TextChoices):
        PLAYER = "player", _("Player")
        GAME = "game", _("Game")
        APPEAL = "appeal", _("Appeal")

    kind = models.CharField(max_length=12, choices=Kind)
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="cases")
    table = models.ForeignKey(Table, models.PROTECT, null=True, related_name="+")
    opened_at = models.DateTimeField(default=timezone.now)
    claimed_by = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    claimed_at = models.DateTimeField(null=True)
    parked = models.BooleanField(default=False, help_text="Put aside until its games end.")
    closed_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=[about],
                condition=models.Q(kind=kind, closed_at=None),
                name=f"one_open_case_a_{kind}",
            )
            for kind, about in (("player", "player"), ("game", "table"))
        ]

    def __str__(self) -> str:
        return f"case {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("case", args=[self.pk])

    @property
    def holder(self) -> Player | None:
        """The moderator whose claim on the case has not yet run out, if any."""
        fresh = self.claimed_at is not None and timezone.now() - self.claimed_at < CLAIM_LASTS
        return self.claimed_by if fresh else None

    @property
    def acted_on(self) -> bool:
        return self.sanctions.filter(undone_at=None).exists()

    @property
    def categories(self) -> list[str]:
        return sorted({report.get_category_display() for report in self.reports.all()})


class Report(models.Model):
    """One player's complaint about a message, a player, a name or a game."""

    class Subject(models.TextChoices):
        MESSAGE = "message", _("Message")
        PLAYER = "player", _("Player")
        NAME = "name", _("Name")
        GAME = "game", _("Game")

    class Category(models.TextChoices):
        ABUSE = "abuse", _("Abuse or harassment")
        SPAM = "spam", _("Spam")
        CHEATING = "cheating", _("Cheating")
        STALLING = "stalling", _("Stalling or spoiling games")
        OTHER = "other", _("Something else")

    case = models.ForeignKey(
        Case,
        models.PROTECT,
        null=True,
        related_name="reports",
        help_text="None while even its existence could tell a running game's secret.",
    )
    reporter = models.ForeignKey(Player, models.PROTECT, related_name="reports")
    subject = models.CharField(max_length=12, choices=Subject)
    category = models.CharField(max_length=12, choices=Category)
    note = models.TextField(blank=True)
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    name = models.CharField(max_length=40, blank=True, help_text="As the reporter saw it.")
    table = models.ForeignKey(Table, models.PROTECT, null=True, related_name="+")
    message = models.ForeignKey(Message, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"report {self.pk}"


class Sanction(models.Model):
    """A moderator's action against a player or a game. Players' pages call it a decision."""

    class Kind(models.TextChoices):
        WARN = "warn", _("Warn")
        HIDE = "hide", _("Hide a message")
        MUTE = "mute", _("Mute")
        RENAME = "rename", _("Rename")
        SUSPEND = "suspend", _("Suspend")
        UNRANK = "unrank", _("Exclude from leaderboards")
        VOID = "void", _("Void a game")
        CLOSE = "close", _("Close a table")

    kind = models.CharField(max_length=12, choices=Kind)
    case = models.ForeignKey(Case, models.PROTECT, null=True, related_name="sanctions")
    by = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    reason = models.TextField()
    at = models.DateTimeField(default=timezone.now)
    until = models.DateTimeField(null=True)

    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    table = models.ForeignKey(Table, models.PROTECT, null=True, related_name="+")
    message = models.ForeignKey(Message, models.PROTECT, null=True, related_name="+")
    old_name = models.CharField(max_length=40, blank=True)
    new_name = models.CharField(max_length=40, blank=True)
    affected = models.ManyToManyField(Player, related_name="sanctions", help_text="May appeal.")

    undone_at = models.DateTimeField(null=True)
    undo_reason = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("decision", args=[self.pk])

    @property
    def lapsed(self) -> bool:
        return self.until is not None and self.until <= timezone.now()


class Appeal(models.Model):
    sanction = models.ForeignKey(Sanction, models.PROTECT, related_name="appeals", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="appeals")
    case = models.OneToOneField(Case, models.PROTECT)
    text = models.TextField()
    answer = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sanction", "player"], name="appeal_once")]

    def __str__(self) -> str:
        return f"appeal {self.pk}"


class MergedGuest(models.Model):
    """A guest whose games went to another player. Its nickname is erased with that player."""

    guest = models.ForeignKey(Player, models.CASCADE, related_name="merges")
    into = models.ForeignKey(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"merge {self.pk}"
