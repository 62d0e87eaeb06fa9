"""The `spyhub` command."""

import gc
import os
import sys
from contextlib import nullcontext
from importlib import import_module, metadata

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import Error as DatabaseError


def _load() -> None:
    """Sets up Django and Celery, and spares the garbage collector from scanning what they load."""
    gc.disable()
    django.setup()
    # Any command that changes a table may send a task, which must go to our own broker.
    import_module("spyhub.celery")
    gc.freeze()
    gc.enable()


def _run(arguments: list[str]) -> None:
    from spyhub.operations.migrating import ready_to_migrate

    # Django's own command waits its turn and backs up first, as a start does.
    with ready_to_migrate() if arguments[:1] == ["migrate"] else nullcontext():
        execute_from_command_line(["spyhub", *arguments])


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        # Django would give its own.
        print(metadata.version("spyhub"))
        return
    # Not setdefault: a value left over from another Django project must not be obeyed.
    os.environ["DJANGO_SETTINGS_MODULE"] = "spyhub.settings"
    try:
        # Django hides a bad setting behind "Unknown command" unless settings load first.
        _load()
        _run(sys.argv[1:])
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(f"spyhub: {error}")
    except DatabaseError as error:
        sys.exit(f"spyhub: the database cannot be used: {' '.join(str(error).split())}")
    except OSError as error:  # a mail server's refusals too
        sys.exit(f"spyhub: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
