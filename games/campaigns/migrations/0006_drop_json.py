"""Drops the JSON columns, whose contents are rows now."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_results_from_json")]

    operations = [
        migrations.RemoveField("campaignmatch", "seating"),
        migrations.RemoveField("campaignmatch", "old_report"),
        migrations.RemoveField("ledgerline", "placings"),
        migrations.RemoveField("ledgerline", "teams"),
        migrations.RemoveField("ledgerline", "drawn"),
        migrations.RemoveField("night", "old_sit_outs"),
        migrations.RemoveField("scorepad", "names"),
        migrations.RemoveField("scorepad", "old_rounds"),
    ]
