from django.urls import path

from games.notifications.pages import app, notices, preferences

urlpatterns = [
    path("notices", notices.notices, name="notices"),
    path("me/preferences", preferences.preferences, name="preferences"),
    path("unsubscribe/<str:token>", preferences.unsubscribe, name="unsubscribe"),
    path("manifest.webmanifest", app.manifest, name="manifest"),
    path("service-worker.js", app.service_worker, name="service_worker"),
    path("offline", app.offline, name="offline"),
    path("favicon.ico", app.favicon, name="favicon"),
]
