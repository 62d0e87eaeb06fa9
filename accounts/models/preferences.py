"""What a player has chosen for themselves."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from accounts.models.people import Player


class Preferences(models.Model):
    """A player's time zone, sleeping hours, language and alerts. With no row, the defaults hold."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    time_zone = models.CharField(max_length=64, default="UTC")
    language = models.CharField(
        max_length=16, blank=True, default="", help_text="Of alerts. Empty until known."
    )
    language_chosen = models.BooleanField(default=False, db_default=False)
    sleeps_from = models.TimeField(null=True)
    sleeps_until = models.TimeField(null=True)
    hours_set_at = models.DateTimeField(null=True)
    plays_forced = models.BooleanField(default=False, help_text="At tables joined from now on.")
    unwanted = models.JSONField(default=list, help_text="Alerts, such as `email:turn`.")
    carried = models.PositiveIntegerField(default=0, help_text="Times taken to another browser.")

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"preferences of player {self.pk}"

    @classmethod
    def of(cls, player_id: int) -> "Preferences":
        """The player's row, or an unsaved one with the defaults."""
        return cls._default_manager.filter(pk=player_id).first() or cls(player_id=player_id)

    @classmethod
    def merge_guest(cls, guest_id: int, member_id: int) -> None:
        """Adds a guest's choices of alerts, language and forced moves to an account's own."""
        theirs, own = cls.of(guest_id), cls.of(member_id)
        own.unwanted = sorted({*own.unwanted, *theirs.unwanted})
        own.plays_forced |= theirs.plays_forced
        if theirs.language_chosen and not own.language_chosen:
            own.language, own.language_chosen = theirs.language, True
        own.save()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def format_local(self, moment: datetime) -> str:
        """Formats a moment in the player's time zone."""
        return f"{moment.astimezone(self.zone):%Y-%m-%d %H:%M %Z}"


class Holiday(models.Model):
    """Days on which a player's slow clocks stop, in their time zone and from their allowance."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="holidays")
    first_day = models.DateField()
    last_day = models.DateField()
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.first_day} to {self.last_day}"

    @property
    def has_begun(self) -> bool:
        return self.starts_at <= timezone.now()

    @property
    def days(self) -> list[date]:
        length = (self.last_day - self.first_day).days + 1
        return [self.first_day + timedelta(day) for day in range(length)]
