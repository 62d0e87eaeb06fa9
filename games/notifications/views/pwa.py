"""The manifest, service worker and offline page that make the site an installable app.

A service worker must be served from the root to control every page.
"""

from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.models import SiteSettings


@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {
            "src": static(f"site/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    described = {
        "name": SiteSettings.current().name,
        "start_url": "/",
        "display": "standalone",
        "background_color": "#12343b",
        "theme_color": "#12343b",
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    return _static_file("notifications/service-worker.js", "text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "offline.html")


@require_safe
@cache_control(max_age=86400)
def favicon(request: HttpRequest) -> HttpResponse:
    return _static_file("site/favicon.ico", "image/x-icon")


def _static_file(name: str, content_type: str) -> HttpResponse:
    return HttpResponse(Path(str(finders.find(name))).read_bytes(), content_type)
