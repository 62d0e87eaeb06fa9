from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_operations"),
    ]

    operations = [
        migrations.AddField(
            model_name="preferences",
            name="language",
            field=models.CharField(
                blank=True, default="", help_text="Of alerts. Empty until known.", max_length=16
            ),
        ),
    ]
