"""When the site was up, so that no clock runs while it is down."""

from django.db import models


class Outage(models.Model):
    """A time during which no server was up."""

    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"outage at {self.began_at:%Y-%m-%d %H:%M}"


class Heartbeat(models.Model):
    """One row: the last moment at which any server could take a move."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()
