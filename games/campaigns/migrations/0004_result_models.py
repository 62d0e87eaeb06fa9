"""Adds the models that replace the JSON columns. The next two fill them, and drop the columns.

They are three migrations because PostgreSQL cannot alter a table and fill it in one transaction.
"""

from django.db import migrations, models
from django.db.models import CASCADE, PROTECT, SET_NULL

_CLOCKWISE = "From 0, clockwise from the first dealer."


def _id() -> "models.BigAutoField[int, int]":
    return models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_plural_names"), ("tables", "0011_paper_results")]

    operations = [
        migrations.RenameModel("Match", "CampaignMatch"),
        migrations.AlterModelOptions(
            "campaignmatch", {"verbose_name": "match", "verbose_name_plural": "matches"}
        ),
        migrations.RenameField("campaignmatch", "report", "old_report"),
        migrations.RenameField("night", "sit_outs", "old_sit_outs"),
        migrations.RenameField("scorepad", "rounds", "old_rounds"),
        migrations.AddField(
            "campaignmatch",
            "report",
            models.OneToOneField(
                "tables.result",
                SET_NULL,
                null=True,
                related_name="+",
                help_text="A paper result that awaits confirmation.",
            ),
        ),
        migrations.AddField(
            "campaignmatch",
            "paper_result",
            models.OneToOneField(
                "tables.result",
                PROTECT,
                null=True,
                related_name="paper_match",
                help_text="The result that its players' past games show, if it was played on paper.",
            ),
        ),
        migrations.AddField(
            "ledgerline",
            "result",
            models.ForeignKey("tables.result", PROTECT, null=True, related_name="ledger_lines"),
        ),
        migrations.AddField(
            "night",
            "draws",
            models.PositiveIntegerField(default=0, help_text="How often its tables were drawn."),
        ),
        migrations.CreateModel(
            "MatchSeat",
            [
                ("id", _id()),
                (
                    "match",
                    models.ForeignKey(
                        "campaigns.campaignmatch", CASCADE, related_name="seats", db_index=False
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(help_text=_CLOCKWISE)),
                ("member", models.ForeignKey("campaigns.member", PROTECT, related_name="seats")),
            ],
            {
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="one_member_a_seat")
                ],
            },
        ),
        migrations.CreateModel(
            "SitOut",
            [
                ("id", _id()),
                ("night", models.ForeignKey("campaigns.night", CASCADE, related_name="sit_outs")),
                (
                    "draw",
                    models.PositiveIntegerField(help_text="Which of the night's draws, from 1."),
                ),
                ("member", models.ForeignKey("campaigns.member", CASCADE, related_name="sit_outs")),
            ],
        ),
        migrations.CreateModel(
            "ScorepadSeat",
            [
                ("id", _id()),
                (
                    "pad",
                    models.ForeignKey(
                        "campaigns.scorepad", CASCADE, related_name="seats", db_index=False
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(help_text=_CLOCKWISE)),
                ("name", models.TextField()),
            ],
            {
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("pad", "number"), name="one_name_a_column")
                ],
            },
        ),
        migrations.CreateModel(
            "ScorepadRound",
            [
                (
                    "round_ptr",
                    models.OneToOneField(
                        "tables.round",
                        CASCADE,
                        auto_created=True,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("pad", models.ForeignKey("campaigns.scorepad", CASCADE, related_name="rounds")),
                (
                    "feat_by",
                    models.PositiveSmallIntegerField(
                        null=True,
                        help_text="The seat that achieved the feat, such as taking every black card.",
                    ),
                ),
            ],
            bases=("tables.round",),
        ),
    ]
