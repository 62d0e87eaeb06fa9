"""Scorepads and results. These hold nothing secret."""

from django.db import models

from accounts.models import Player
from games.tables.models.table import Table


class Round(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField()
    detail = models.JSONField()
    ended_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="rounds_in_order")]

    def __str__(self) -> str:
        return f"round {self.number} at {self.table_id}"


class ScoreLine(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="lines", db_index=False)
    seat = models.PositiveSmallIntegerField()
    score = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "seat"], name="one_score_a_round")]

    def __str__(self) -> str:
        return f"seat {self.seat}: {self.score}"


class Result(models.Model):
    """A game played on paper has no table."""

    table = models.OneToOneField(Table, models.PROTECT, null=True, blank=True)
    game = models.CharField(max_length=40)
    reason = models.CharField(max_length=40)
    teams = models.BooleanField()
    drawn = models.BooleanField(default=False, help_text="Neither team won.")
    rated = models.BooleanField()
    voided = models.BooleanField(default=False, db_default=False, help_text="By a moderator.")
    ended_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.game} on {self.ended_at:%Y-%m-%d}"


class Placing(models.Model):
    result = models.ForeignKey(Result, models.CASCADE, related_name="placings", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="placings")
    seat = models.PositiveSmallIntegerField()
    rank = models.PositiveSmallIntegerField(null=True, help_text="None for a moderator.")
    score = models.IntegerField(null=True)
    resigned = models.BooleanField()
    side = models.CharField(max_length=40, blank=True, default="")
    figures = models.JSONField(default=dict, help_text="What it adds to the player's profile.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["result", "seat"], name="one_place_a_seat")]

    def __str__(self) -> str:
        return f"seat {self.seat} ranked {self.rank}"
