"""Makes a table's competition a foreign key, tells cues from other timers, and renames two columns.

A cue that is already running stays with its table's `timer` job, which ends it just the same.
"""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def link_competitions(apps: Any, schema_editor: Any) -> None:
    tables = apps.get_model("tables", "Table").objects
    tables.exclude(campaign="").update(competition=models.F("campaign"))


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_plural_names"),
        ("tables", "0009_jobs_app"),
    ]

    operations = [
        migrations.RenameField(model_name="seat", old_name="moves", new_name="transfer_count"),
        migrations.RenameField(model_name="seat", old_name="asking", new_name="pause_vote"),
        migrations.AddField(
            model_name="table",
            name="cues",
            field=models.JSONField(
                default=list, help_text="Which of those are the Moderator's steps."
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="competition",
            field=models.ForeignKey(
                help_text="What the game counts towards. Its organisers, not the host, are then in charge.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="tables",
                to="campaigns.campaign",
            ),
        ),
        migrations.RunPython(link_competitions),
        migrations.RemoveField(model_name="table", name="campaign"),
    ]
