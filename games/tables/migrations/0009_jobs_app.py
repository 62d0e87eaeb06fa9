"""Moves the waiting jobs, and the failures, to the jobs app."""

from typing import Any

from django.db import migrations

_BATCH = 500


def move_rows(apps: Any, schema_editor: Any) -> None:
    for name in ("Job", "Failure"):
        model, rows = apps.get_model("jobs", name), apps.get_model("tables", name).objects.values()
        moved = (_in_scope(model, **row) for row in rows.order_by("pk").iterator())
        model.objects.bulk_create(moved, batch_size=_BATCH)


def _in_scope(model: Any, id: int, table_id: str | None, **fields: Any) -> Any:
    return model(scope=table_id or "", **fields)


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0001_initial"),
        ("tables", "0008_message_parts"),
    ]

    operations = [
        migrations.RunPython(move_rows),
        migrations.DeleteModel(name="Failure"),
        migrations.DeleteModel(name="Job"),
    ]
