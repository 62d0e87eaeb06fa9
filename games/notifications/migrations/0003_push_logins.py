from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("notifications", "0002_slow_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="pushsubscription",
            name="credential",
            field=models.CharField(
                blank=True,
                db_default="",
                db_index=True,
                default="",
                help_text="A session's key, or a token's digest.",
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="pushsubscription",
            name="credential_kind",
            field=models.CharField(blank=True, db_default="", default="", max_length=8),
        ),
    ]
