"""The site's 404 page."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

# A link pasted into a chat often gains punctuation, and one that is typed may gain capitals.
_MANGLED_LINK = re.compile(r"(/tables/[a-z0-9]{12}|/tv|/pair)\W*", re.IGNORECASE | re.ASCII)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Shows the 404 page, or redirects if the address is a slightly mangled link to a game."""
    link = _MANGLED_LINK.fullmatch(request.path)
    if link and request.path != link[1].lower():
        return redirect(link[1].lower())
    return render(request, "404.html", status=404)
