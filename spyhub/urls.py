from django.contrib import admin
from django.urls import include, path

from spyhub.operations.health import healthz
from spyhub.operations.monitoring import scrape
from spyhub.serving.browser_catalog import browser_catalog

urlpatterns = [
    path("", include("games.tables.pages.urls")),
    path("", include("games.ratings.pages.urls")),
    path("", include("games.campaigns.pages.urls")),
    path("", include("games.notifications.pages.urls")),
    path("", include("games.moderation.pages.urls")),
    path("accounts/", include("accounts.urls")),
    path("api/", include("games.tables.api.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz, name="healthz"),
    path("metrics", scrape, name="metrics"),
    path("translations.js", browser_catalog, name="translations"),
]

handler400 = "spyhub.error_views.bad_request"
handler404 = "games.tables.pages.errors.not_found"
handler500 = "spyhub.error_views.server_error"
