"""Serves /translations.js: the browser code's strings, in the reader's language alone."""

from functools import cache
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language, override
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import etag, require_safe
from django.views.decorators.vary import vary_on_headers
from django.views.i18n import JavaScriptCatalog


@cache
def _script(language: str) -> bytes:
    with override(language):
        return JavaScriptCatalog(packages=["spyhub"]).get(HttpRequest()).content


@require_safe
@gzip_page
@vary_on_headers("Accept-Language", "Cookie")
# Kept, but checked on each use, so that neither an upgrade nor the switch leaves old text.
@cache_control(no_cache=True)
@etag(lambda request: sha256(_script(get_language())).hexdigest()[:16])
def browser_catalog(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_script(get_language()), "text/javascript; charset=utf-8")
