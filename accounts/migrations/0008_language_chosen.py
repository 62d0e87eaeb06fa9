from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_audit_details"),
    ]

    operations = [
        migrations.AddField(
            model_name="preferences",
            name="language_chosen",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
