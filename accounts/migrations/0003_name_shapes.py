from django.db import migrations
from django.db.migrations.state import StateApps

from accounts.names import shape_of


def fill_name_shapes(apps: StateApps, editor: object) -> None:
    for account in apps.get_model("accounts", "User").objects.all():
        account.name_shape = shape_of(account.username)
        account.save(update_fields=["name_shape"])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_moderation")]
    operations = [migrations.RunPython(fill_name_shapes, migrations.RunPython.noop)]
