from django.urls import path

from games.notifications import views

urlpatterns = [path("notices", views.notices, name="notices")]
