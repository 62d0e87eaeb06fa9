"""A table and who is at it. Only `games.tables.storage` writes these rows."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import Player


class Status(models.TextChoices):
    OPEN = "open", _("Waiting for players")
    PLAYING = "playing", _("Playing")
    PAUSED = "paused", _("Paused")
    FINISHED = "finished", _("Finished")
    ABANDONED = "abandoned", _("Abandoned")


UNFINISHED = (Status.OPEN, Status.PLAYING, Status.PAUSED)


class Visibility(models.TextChoices):
    LINK = "link", _("Anyone with the link")
    PUBLIC = "public", _("Listed in the lobby")
    PRIVATE = "private", _("Invited members only")


class Away(models.TextChoices):
    """Why a bot stands in for someone who has not resigned."""

    ABSENT = "absent", _("Ran out of time repeatedly")
    LENT = "lent", _("Lent to a bot")
    EJECTED = "ejected", _("Suspended")
    SEALED = "sealed", _("Account recovered by an admin")


class Table(models.Model):
    """One game, from its waiting room to its end. Code reads it as a `TableState`."""

    id = models.CharField(primary_key=True, max_length=12)
    game = models.CharField(max_length=40)
    rules_version = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=12, choices=Status)
    host = models.ForeignKey(Player, models.PROTECT, related_name="hosted_tables")
    seat_count = models.PositiveSmallIntegerField()
    options = models.JSONField()
    suggested_options = models.JSONField(
        default=list, help_text="The names of those that follow the game's suggestion."
    )
    clock = models.JSONField(help_text="A preset's name, or seconds by timer.")
    visibility = models.CharField(max_length=12, choices=Visibility)
    rated = models.BooleanField()
    room = models.BooleanField(default=False, help_text="The players can see each other's phones.")
    competition = models.ForeignKey(
        settings.COMPETITION_MODEL,
        models.PROTECT,
        null=True,
        related_name="tables",
        help_text="What the game counts towards. Its organisers, not the host, are then in charge.",
    )
    bot_speed = models.CharField(max_length=12)
    closed = models.BooleanField(default=False, help_text="By a moderator.")
    faulty = models.BooleanField(default=False, help_text="Paused because a step raised.")
    restarts = models.PositiveIntegerField(default=0, help_text="Resumptions and changes of clock.")
    chat_edits = models.PositiveIntegerField(default=0, help_text="Tells pages to read it again.")
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    seed = models.CharField(max_length=64)
    commitment = models.CharField(max_length=64)
    entropy = models.JSONField(help_text="Each seat's string, then the starter's.")
    snapshot = models.JSONField(null=True)

    version = models.PositiveIntegerField(help_text="Counts every change, secret ones too.")
    step_count = models.PositiveIntegerField()
    message_count = models.PositiveIntegerField()
    cursors = models.JSONField(help_text="Events shown to spectators, then to each seat.")
    awaited = models.BigIntegerField(help_text="One bit for each seat that has a prompt.")

    time_origin = models.DateTimeField(null=True, help_text="Moved on by pauses and downtime.")
    last_step_at = models.BigIntegerField(help_text="Game time: milliseconds from the origin.")
    deadlines = models.JSONField(help_text="Game time at which each timer ends.")
    cues = models.JSONField(default=list, help_text="Which of those are the Moderator's steps.")
    budgets = models.JSONField(default=dict, help_text="What each seat has left of a slow timer.")
    bot_turns = models.JSONField(help_text="Game time at which each bot answers each prompt.")

    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    meet_at = models.DateTimeField(null=True, help_text="Proposed, for the end of a pause.")
    ended_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["status", "visibility", "-created_at"])]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])


class Seat(models.Model):
    """A place at a table. Its `owner` gets the result, and its `controller` plays it now."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    owner = models.ForeignKey(Player, models.PROTECT, related_name="seats")
    controller = models.ForeignKey(
        Player, models.PROTECT, related_name="+", help_text="Whoever plays the seat now."
    )
    nickname = models.CharField(max_length=40, blank=True, help_text="A guest's, unique here.")
    portrait = models.CharField(max_length=20, db_default="", help_text="Its code, unique here.")
    entropy = models.TextField(blank=True)
    transfer_count = models.PositiveIntegerField(
        default=0, help_text="Times moved to another phone."
    )
    resigned = models.BooleanField()
    away = models.CharField(max_length=12, choices=Away, blank=True, default="")
    misses = models.PositiveSmallIntegerField(default=0, help_text="Public timeouts in a row.")
    absences = models.PositiveIntegerField(default=0, help_text="Times that a bot has stood in.")
    wants_clock = models.CharField(max_length=8, blank=True, default="")
    wished_at = models.DateTimeField(null=True)
    plays_forced = models.BooleanField(default=False)
    plan = models.JSONField(default=dict, help_text="A queued or forced move. It is a secret.")
    pause_vote = models.BooleanField(help_text="Has asked to pause or, while paused, to resume.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["table", "owner"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} at {self.table_id}"


class Visit(models.Model):
    """When a player last had their table in front of them. Not kept for live games."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="visits")
    cursor = models.PositiveIntegerField()
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="one_visit_each")]

    def __str__(self) -> str:
        return f"visit to {self.table_id}"


class Invitation(models.Model):
    """Admits a player to a table, even a private one."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="invitations", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="invitations")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="invited_once")]

    def __str__(self) -> str:
        return f"invitation to {self.table_id}"
