"""A mistake against the write path's conventions fails at once, rather than losing data."""

from datetime import timedelta

import pytest
from django.db import models
from django.test.utils import isolate_apps

from games.common import sql
from games.jobs.models import Job
from games.tables import storage
from games.tables.domain.change import NewJob
from games.tables.models import Seat, Table
from games.tables.services.writer import change_table
from games.tables.storage import columns


def replace_the_table(change):
    change.table = change.table.changed(closed=True)


def only_add_a_job(change):
    change.follow_ups.append(NewJob("timer", change.now + timedelta(hours=1)))


@pytest.mark.parametrize("optimistic", [False, True])
@pytest.mark.parametrize(
    ("command", "error", "complaint"),
    [
        (replace_the_table, AttributeError, "no setter"),
        (only_add_a_job, RuntimeError, "only after `change.update"),
    ],
)
def test_a_command_cannot_change_a_table_without_raising_its_version(
    seated, command, error, complaint, optimistic
):
    ada, *_others = seated()
    before = storage.load(ada.table_id)

    with pytest.raises(error, match=complaint):
        change_table(ada.table_id, command, optimistic=optimistic)

    assert storage.load_many([ada.table_id])[0].version == before.version


@pytest.mark.parametrize(
    ("model", "stored"),
    [
        (Table, {*columns.TABLE, "host_id"}),
        (Seat, {*columns.SEAT, "id", "table_id", "owner_id", "controller_id"}),
    ],
)
def test_the_state_has_a_field_for_every_column(model, stored):
    assert {field.attname for field in model._meta.concrete_fields} == stored


def test_plain_sql_refuses_an_insert_that_omits_a_column(seated):
    ada, *_others = seated()
    table = storage.load(ada.table_id)
    row = {
        "scope": table.id,
        "kind": "timer",
        "payload": {},
        "version": 1,
        "due_at": table.created_at,
    }

    with pytest.raises(TypeError, match="Job must give attempts, subject"):
        sql.update_then_insert(
            Table, table.id, table.version, {"closed": True}, [sql.Insert(Job, row)]
        )

    assert not Table.objects.get(pk=table.id).closed


@isolate_apps("games.common")
def test_plain_sql_refuses_a_column_that_only_the_orm_can_convert():
    class Lap(models.Model):
        took = models.DurationField()

        class Meta:
            app_label = "common"

        def __str__(self):
            return "lap"

    with pytest.raises(TypeError, match=r"Lap\.took, a DurationField"):
        sql.decoded(Lap, ("took",), [(1,)])
