from django.urls import path

from games.notifications.views import notices, preferences, pwa

urlpatterns = [
    path("notices", notices.notices, name="notices"),
    path("me/preferences", preferences.preferences, name="preferences"),
    path("unsubscribe/<str:token>", preferences.unsubscribe, name="unsubscribe"),
    path("manifest.webmanifest", pwa.manifest, name="manifest"),
    path("service-worker.js", pwa.service_worker, name="service_worker"),
    path("offline", pwa.offline, name="offline"),
    path("favicon.ico", pwa.favicon, name="favicon"),
]
