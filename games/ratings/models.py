"""Ratings and leaderboards. All can be rebuilt from the results, in the order of `Counted`."""

from django.db import models

from accounts.models import Player
from games.ratings.skill import ESTABLISHED_AFTER, Skill
from games.tables.models import Result


class Counted(models.Model):
    """Marks a rated result as applied. Its id keeps the order in which results were applied."""

    result = models.OneToOneField(Result, models.PROTECT)

    class Meta:
        verbose_name = "counted result"

    def __str__(self) -> str:
        return f"result {self.result_id}, counted as number {self.pk}"


class Rating(models.Model):
    player = models.ForeignKey(Player, models.PROTECT, related_name="ratings", db_index=False)
    game = models.CharField(max_length=40)
    mu = models.FloatField(default=Skill.mu)
    sigma = models.FloatField(default=Skill.sigma)
    games = models.PositiveIntegerField(default=0)
    experience = models.FloatField(default=0, help_text="Games, each by how much it counted.")
    rivals = models.JSONField(default=dict, help_text="Recent meetings, by player.")
    played_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_rating_a_game")]

    def __str__(self) -> str:
        return f"{self.game}: {self.skill.shown}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def provisional(self) -> bool:
        return self.experience < ESTABLISHED_AFTER


class RatingChange(models.Model):
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes", db_index=False)
    result = models.ForeignKey(Result, models.PROTECT, db_index=False)
    number = models.PositiveIntegerField(help_text="Counts the player's rated games of this kind.")
    before = models.IntegerField()
    after = models.IntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["rating", "number"], name="changes_in_order")
        ]

    def __str__(self) -> str:
        return f"{self.before} to {self.after}"


class SideRecord(models.Model):
    """How often a side has won, among the games with the same number of players on each."""

    game = models.CharField(max_length=40)
    lineup = models.CharField(max_length=120)
    games = models.PositiveIntegerField(default=0)
    first_side_wins = models.FloatField(default=0, help_text="A draw counts half.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "lineup"], name="one_record_each")]

    def __str__(self) -> str:
        return f"{self.game} {self.lineup}"


class Board(models.Model):
    """A leaderboard, named by a game's id, or `points`, `points-2027` or `points-2027-01`."""

    name = models.CharField(primary_key=True, max_length=40)
    size = models.PositiveIntegerField(default=0, help_text="Kept, since counting is slow.")

    def __str__(self) -> str:
        return self.name


class Standing(models.Model):
    board = models.ForeignKey(Board, models.CASCADE, db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    score = models.BigIntegerField(help_text="A rating, or hundredths of match points.")
    games = models.PositiveIntegerField()
    provisional = models.BooleanField()
    order = models.BigIntegerField(help_text="Lowest first: by score, with the provisional last.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "board"], name="one_place_a_board")
        ]
        indexes = [models.Index(fields=["board", "order", "player"])]

    def __str__(self) -> str:
        return f"{self.board_id}: {self.score}"
