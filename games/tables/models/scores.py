"""The scores of each round and the result of each game, whether online or on paper."""

from django.db import models

from accounts import names
from accounts.models import Player
from games.tables.models.table import Table


class Round(models.Model):
    """One finished round of a game, such as a deal. A round played on paper has no table."""

    table = models.ForeignKey(
        Table, models.CASCADE, null=True, related_name="rounds", db_index=False
    )
    number = models.PositiveIntegerField()
    detail = models.JSONField()
    ended_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="rounds_in_order")]

    def __str__(self) -> str:
        return f"round {self.number} at {self.table_id or 'a real table'}"


class ScoreLine(models.Model):
    """What one seat scored in one round."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="lines", db_index=False)
    seat = models.PositiveSmallIntegerField()
    score = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "seat"], name="one_score_a_round")]

    def __str__(self) -> str:
        return f"seat {self.seat}: {self.score}"


class Result(models.Model):
    """How a game ended.

    A result that people entered by hand has no table, and is never rated. It is the result of a
    game on paper, or an organiser's version of an online one.
    """

    table = models.OneToOneField(Table, models.PROTECT, null=True, blank=True)
    game = models.CharField(max_length=40)
    reason = models.CharField(max_length=40)
    teams = models.BooleanField()
    drawn = models.BooleanField(default=False, help_text="Neither team won.")
    rated = models.BooleanField()
    voided = models.BooleanField(default=False, db_default=False, help_text="It no longer counts.")
    ended_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.game} on {self.ended_at:%Y-%m-%d}"


class Placing(models.Model):
    """Where one seat finished in a result.

    A player's placings are their past games. So in a result entered by hand, `player` and
    `nickname` are filled in only while it is the confirmed and latest result of a game on paper.
    """

    result = models.ForeignKey(Result, models.CASCADE, related_name="placings", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="placings")
    nickname = models.CharField(
        max_length=names.MAX_LENGTH + 10,
        blank=True,
        default="",
        db_default="",
        help_text="On paper, the name shown for a guest or for someone with no player.",
    )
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

    @property
    def name(self) -> str:
        return self.player.name if self.player and not self.player.is_guest else self.nickname
