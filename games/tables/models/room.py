"""Large screens."""

from django.db import models

from games.tables.models.table import Table


class Screen(models.Model):
    """A TV that can be paired with a table.

    It is known by a cookie of its own, so that it never shows the secrets of a player who is logged
    in on the same browser.
    """

    digest = models.CharField(max_length=64, unique=True)
    code = models.CharField(max_length=8, unique=True)
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="screens")
    page = models.CharField(max_length=200, blank=True, default="", help_text="Shown instead.")
    seen_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.code
