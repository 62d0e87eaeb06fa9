from django.urls import path

from games.privacy import views

urlpatterns = [
    path("me/data", views.data, name="own_data"),
    path("me/delete", views.delete_account, name="delete_account"),
]
