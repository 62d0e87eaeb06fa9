from django.contrib import admin
from django.urls import include, path

from games.tables.views.portraits import edit_portrait, portrait_image
from spyhub.operations.health import healthz
from spyhub.operations.monitoring import metrics_view
from spyhub.serving.browser_catalog import browser_catalog

urlpatterns = [
    path("", include("games.lobby.urls")),
    path("", include("games.tables.urls")),
    path("", include("games.ratings.urls")),
    path("", include("games.campaigns.urls")),
    path("", include("games.notifications.urls")),
    path("", include("games.moderation.urls")),
    path("", include("games.privacy.urls")),
    path("accounts/", include("accounts.urls")),
    path("me/portrait", edit_portrait, name="portrait_edit"),
    # Under the API's prefix, no middleware reads the session or the database.
    path("api/v1/portraits/<str:code>.svg", portrait_image, name="portrait"),
    path("api/", include("spyhub.api")),
    path("admin/", admin.site.urls),
    path("healthz", healthz, name="healthz"),
    path("metrics", metrics_view, name="metrics"),
    path("translations.js", browser_catalog, name="translations"),
]

handler400 = "spyhub.error_views.bad_request"
handler404 = "games.tables.views.errors.not_found"
handler500 = "spyhub.error_views.server_error"
