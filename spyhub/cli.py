"""The `spyhub` command."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError


def main() -> None:
    # Not setdefault: a value left over from another Django project must not be obeyed.
    os.environ["DJANGO_SETTINGS_MODULE"] = "spyhub.settings"
    try:
        # Django hides a bad setting behind "Unknown command" unless settings load first.
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(["spyhub", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        sys.exit(f"spyhub: {error}")
    except DatabaseError as error:
        sys.exit(f"spyhub: the database cannot be used: {' '.join(str(error).split())}")
    except KeyboardInterrupt:
        sys.exit(130)
