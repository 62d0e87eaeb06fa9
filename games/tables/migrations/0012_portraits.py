from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0011_paper_results"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="portrait",
            field=models.CharField(
                db_default="", help_text="Its code, unique here.", max_length=20
            ),
        ),
        migrations.AddField(
            model_name="message",
            name="portrait",
            field=models.CharField(db_default="", max_length=20),
        ),
    ]
