"""Serves static files ahead of Django, since a table's page is some fifty small modules."""

from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from servestatic import ServeStaticASGI

from spyhub.body_limit import Application


def _forbid_sniffing(headers: Any, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"


def with_static_files(application: Application) -> Any:
    # Modules import each other by plain names, so browsers must revalidate them after an upgrade.
    server = ServeStaticASGI(application, max_age=0, add_headers_function=_forbid_sniffing)
    # As with Django's finders, the first folder that has a file supplies it.
    for finder in reversed(list(finders.get_finders())):
        for storage in reversed(getattr(finder, "storages", {}).values()):
            server.add_files(storage.location, settings.STATIC_URL)
    return server
