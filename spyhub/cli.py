"""The `spyhub` command."""

import gc
import os
import sys
from importlib import import_module

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError


def _load() -> None:
    """What is loaded here lasts as long as the process, so the collector need never scan it."""
    gc.disable()
    django.setup()
    # Any command that changes a table may send a task, which must go to our own broker.
    import_module("spyhub.celery")
    gc.freeze()
    gc.enable()


def main() -> None:
    # Not setdefault: a value left over from another Django project must not be obeyed.
    os.environ["DJANGO_SETTINGS_MODULE"] = "spyhub.settings"
    try:
        # Django hides a bad setting behind "Unknown command" unless settings load first.
        _load()
        execute_from_command_line(["spyhub", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        sys.exit(f"spyhub: {error}")
    except DatabaseError as error:
        sys.exit(f"spyhub: the database cannot be used: {' '.join(str(error).split())}")
    except KeyboardInterrupt:
        sys.exit(130)
