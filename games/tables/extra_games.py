"""Games from outside this project, which the operator names in SPYHUB_EXTRA_GAMES."""

from collections.abc import Iterable
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured

from games import catalog


def register_all(modules: Iterable[str]) -> None:
    """Adds each module's `LISTING` to the catalog."""
    for module in modules:
        listing = getattr(import_module(module), "LISTING", None)
        if not isinstance(listing, catalog.Listing):
            raise ImproperlyConfigured(f"SPYHUB_EXTRA_GAMES: {module} has no LISTING.")
        try:
            catalog.register(listing)
        except ValueError as error:
            raise ImproperlyConfigured(f"SPYHUB_EXTRA_GAMES: {module}: {error}") from error
