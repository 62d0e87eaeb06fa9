"""Lets rounds and placings describe games on paper, which have no table and may lack players."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0010_competitions_and_cues")]

    operations = [
        migrations.AddField(
            model_name="placing",
            name="nickname",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="On paper, the name shown for a guest or for someone with no player.",
                max_length=40,
            ),
        ),
        migrations.AlterField(
            model_name="placing",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="placings",
                to="accounts.player",
            ),
        ),
        migrations.AlterField(
            model_name="result",
            name="voided",
            field=models.BooleanField(
                db_default=False, default=False, help_text="It no longer counts."
            ),
        ),
        migrations.AlterField(
            model_name="round",
            name="table",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="tables.table",
            ),
        ),
    ]
