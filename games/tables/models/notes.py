"""Players' private notes and marks."""

from django.db import models

from games.tables.models.table import Table


class Note(models.Model):
    """A seat's private note on another seat. It stays with the seat if that changes phones."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="notes", db_index=False)
    seat = models.PositiveSmallIntegerField()
    about = models.PositiveSmallIntegerField()
    text = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "seat", "about"], name="one_note_on_each")
        ]

    def __str__(self) -> str:
        return f"note at {self.table_id}"


class Mark(models.Model):
    """A seat's private sign on a square. The game's board names the squares and the signs."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="marks", db_index=False)
    seat = models.PositiveSmallIntegerField()
    square = models.CharField(max_length=40)
    sign = models.CharField(max_length=40)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "seat", "square"], name="one_mark_on_each")
        ]

    def __str__(self) -> str:
        return f"mark at {self.table_id}"
