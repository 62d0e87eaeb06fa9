from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0013_first_portraits"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="suggested_options",
            field=models.JSONField(
                default=list, help_text="The names of those that follow the game's suggestion."
            ),
        ),
    ]
