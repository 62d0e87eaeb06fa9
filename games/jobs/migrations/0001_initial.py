from django.db import migrations, models

_SCOPE = "What it belongs to, such as a table's id. Empty for the whole site."


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Failure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=40)),
                ("scope", models.CharField(blank=True, help_text=_SCOPE, max_length=40)),
                ("error", models.CharField(max_length=200)),
                ("times", models.PositiveIntegerField(default=1)),
                ("at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=40)),
                ("scope", models.CharField(blank=True, help_text=_SCOPE, max_length=40)),
                (
                    "subject",
                    models.CharField(
                        blank=True, help_text="Tells apart jobs of a kind.", max_length=64
                    ),
                ),
                ("payload", models.JSONField()),
                (
                    "version",
                    models.PositiveIntegerField(
                        help_text="Changes whenever the job is scheduled anew."
                    ),
                ),
                ("due_at", models.DateTimeField(db_index=True)),
                ("attempts", models.PositiveIntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("scope", "kind", "subject"), name="one_job_each"
                    )
                ],
            },
        ),
    ]
