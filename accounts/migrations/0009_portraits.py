from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_language_chosen"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="chosen_portrait",
            field=models.CharField(blank=True, db_default="", default="", max_length=20),
        ),
    ]
