"""The conventions of the write path are enforced by code."""

import pytest

from games.tables.models import Note
from games.tables.services.writer import change_table
from tests.support.playing import nothing_changes


def test_a_command_that_writes_a_row_is_refused(seated):
    ada, *_others = seated()

    def scribble(change):
        Note.objects.create(table_id=change.table.id, seat=0, about=1, text="")

    with nothing_changes(), pytest.raises(RuntimeError, match="may only read"):
        change_table(ada.table_id, scribble)
    assert not Note.objects.exists()


def test_a_misspelt_field_is_refused(seated):
    ada, *_others = seated()
    with nothing_changes(), pytest.raises(TypeError, match="stauts"):
        change_table(ada.table_id, lambda change: change.update(stauts="paused"))
    with nothing_changes(), pytest.raises(TypeError, match="resined"):
        change_table(ada.table_id, lambda c: c.update_seat(c.table.seats[0], resined=True))
