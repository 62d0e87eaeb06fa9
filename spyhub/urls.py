from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.views.i18n import JavaScriptCatalog

from spyhub.health import healthz

# The admin's own login form has no rate limit, so staff use the site's.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

urlpatterns = [
    path("", include("games.tables.pages.urls")),
    path("", include("games.ratings.pages.urls")),
    path("", include("games.campaigns.pages.urls")),
    path("accounts/", include("accounts.urls")),
    path("api/", include("games.tables.api.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
    path("translations.js", JavaScriptCatalog.as_view(packages=["spyhub"]), name="translations"),
]

handler404 = "games.tables.pages.errors.not_found"
