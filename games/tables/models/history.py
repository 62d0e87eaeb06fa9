"""What was done and said at a table. Steps are append-only."""

from django.db import models

from accounts.models import Player
from games.tables.models.table import Table


class Step(models.Model):
    """One stored step of a game (see `games.engine.steps`), with the events that it caused."""

    # The prefix of the action id of a queued or forced move.
    AUTOMATIC = "auto:"

    table = models.ForeignKey(Table, models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    action_id = models.CharField(max_length=64, blank=True)
    body = models.JSONField()
    events = models.JSONField(help_text="Each with its audience, and its number for each viewer.")
    cursors = models.JSONField(help_text="The table's cursors after this step.")
    created_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="steps_in_order"),
            models.UniqueConstraint(
                fields=["table", "seat", "action_id"],
                condition=models.Q(action_id__gt=""),
                name="actions_apply_once",
            ),
        ]

    def __str__(self) -> str:
        return f"step {self.number} at {self.table_id}"


class Message(models.Model):
    """A line of a table's chat."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="messages", db_index=False)
    number = models.PositiveIntegerField()
    uid = models.CharField(max_length=16, help_text="Shown in place of the number, which has gaps.")
    author = models.ForeignKey(Player, models.PROTECT, related_name="+")
    seat = models.PositiveSmallIntegerField(null=True)
    name = models.CharField(max_length=40)
    portrait = models.CharField(max_length=20, db_default="")
    guest = models.BooleanField()
    channel = models.CharField(max_length=20)
    text = models.TextField()
    parts = models.JSONField(null=True, help_text="A bot's text, with seat numbers for names.")
    hidden = models.BooleanField(default=False, help_text="By a moderator, or with its author.")
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="chat_in_order")]

    def __str__(self) -> str:
        return f"message {self.number} at {self.table_id}"
