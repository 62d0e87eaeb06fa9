"""The scorepad of a game that is played with real cards."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.campaigns.models.campaign import new_key
from games.campaigns.models.matches import CampaignMatch
from games.tables.models import Round


@dataclass(frozen=True)
class WrittenRound:
    """What a scorepad says of one round: each seat's score, and who achieved the game's feat."""

    scores: list[int]
    feat_by: int | None


class Scorepad(models.Model):
    """The running score of one game on paper, with or without a campaign's match.

    Whoever has its link can read it. Its keeper, or the players of its match, can write on it.
    """

    id = models.CharField(primary_key=True, max_length=20, default=new_key)
    game = models.CharField(max_length=40)
    options = models.JSONField()
    version = models.PositiveIntegerField(default=0)
    keeper = models.ForeignKey(Player, models.PROTECT, related_name="scorepads")
    match = models.OneToOneField(CampaignMatch, models.CASCADE, null=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.game} on {self.created_at:%Y-%m-%d}"

    def get_absolute_url(self) -> str:
        return reverse("scorepad", args=[self.id])

    @cached_property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats.all()]

    @cached_property
    def written(self) -> list[WrittenRound]:
        """Its rounds in order. One query reads them, so none is seen half written."""
        lines = self.rounds.order_by("number", "lines__seat")
        rounds: dict[int, WrittenRound] = {}
        for number, feat_by, score in lines.values_list("number", "feat_by", "lines__score"):
            rounds.setdefault(number, WrittenRound([], feat_by)).scores.append(score)
        return list(rounds.values())

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        """Also forgets the names and rounds that have been read."""
        for cached in ("names", "written"):
            vars(self).pop(cached, None)
        super().refresh_from_db(*args, **kwargs)


class ScorepadSeat(models.Model):
    """The name at the head of one column of a scorepad."""

    pad = models.ForeignKey(Scorepad, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="From 0, clockwise from the first dealer.")
    name = models.TextField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["pad", "number"], name="one_name_a_column")]

    def __str__(self) -> str:
        return self.name


class ScorepadRound(Round):
    """A `Round` that is written on a scorepad. Its scores are `ScoreLine`s, as they are online."""

    pad = models.ForeignKey(Scorepad, models.CASCADE, related_name="rounds")
    feat_by = models.PositiveSmallIntegerField(
        null=True, help_text="The seat that achieved the feat, such as taking every black card."
    )
