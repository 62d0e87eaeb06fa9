"""Work that falls due, and proof that the site was up when it did."""

from django.db import models

from games.tables.models.table import Table


class Job(models.Model):
    """Written in the transaction of the change that calls for it, so it cannot be lost."""

    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="jobs", db_index=False)
    kind = models.CharField(max_length=40)
    subject = models.CharField(max_length=64, blank=True)
    payload = models.JSONField()
    version = models.PositiveIntegerField(help_text="The table version that it was set for.")
    due_at = models.DateTimeField(db_index=True)
    attempts = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "kind", "subject"], name="one_job_a_subject"),
            models.UniqueConstraint(
                fields=["kind", "subject"], condition=models.Q(table=None), name="one_site_job_each"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} at {self.table_id}"


class Failure(models.Model):
    """A job that raised. It names the error's kind and place, since its text may hold a secret."""

    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="+")
    kind = models.CharField(max_length=40)
    error = models.CharField(max_length=200)
    times = models.PositiveIntegerField(default=1)
    at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.kind}: {self.error}"


class Outage(models.Model):
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"outage at {self.began_at:%Y-%m-%d %H:%M}"


class Heartbeat(models.Model):
    """One row: the last moment at which any server could take a move."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()
