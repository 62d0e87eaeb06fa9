"""Jobs that are waiting, and the errors that jobs have raised."""

from django.db import models

_SCOPE = "What it belongs to, such as a table's id. Empty for the whole site."


class Job(models.Model):
    """Work that falls due. It is written with the change that calls for it, so is never lost."""

    kind = models.CharField(max_length=40)
    scope = models.CharField(max_length=40, blank=True, help_text=_SCOPE)
    subject = models.CharField(max_length=64, blank=True, help_text="Tells apart jobs of a kind.")
    payload = models.JSONField()
    version = models.PositiveIntegerField(help_text="Changes whenever the job is scheduled anew.")
    due_at = models.DateTimeField(db_index=True)
    attempts = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["scope", "kind", "subject"], name="one_job_each")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.scope}".strip()


class Failure(models.Model):
    """An error, by its class and the file that raised it.

    Its text is not kept, since that may hold a secret.
    """

    kind = models.CharField(max_length=40)
    scope = models.CharField(max_length=40, blank=True, help_text=_SCOPE)
    error = models.CharField(max_length=200)
    times = models.PositiveIntegerField(default=1)
    at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.kind}: {self.error}"
