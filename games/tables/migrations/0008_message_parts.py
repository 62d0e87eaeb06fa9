from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0007_operations"),
    ]

    operations = [
        migrations.AddField(
            model_name="message",
            name="parts",
            field=models.JSONField(
                help_text="A bot's text, with seat numbers for names.", null=True
            ),
        ),
    ]
