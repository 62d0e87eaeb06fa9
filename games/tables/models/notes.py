"""What players jot down for themselves."""

from django.db import models

from games.tables.models.table import Table


class Note(models.Model):
    """Private to a seat, so it follows the seat from one phone to another."""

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
    """Private to a seat, like a note. The game's board chooses the squares' names and the signs."""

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
