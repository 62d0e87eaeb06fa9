from django.urls import include, path

from accounts import views

urlpatterns = [
    path("tokens/", views.token_list, name="tokens"),
    path("tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
    path("language/", views.choose_language, name="choose_language"),
    path("invited/<slug:key>", views.sign_up_link, name="sign_up_link"),
    path("two-factor/", include("allauth.mfa.urls")),
    path("", include("allauth.account.urls")),
]
