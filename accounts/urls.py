from django.urls import include, path, re_path

from accounts import views

urlpatterns = [
    path("tokens/", views.token_list, name="tokens"),
    path("tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
    path("language/", views.choose_language, name="choose_language"),
    path("invited/<slug:key>", views.sign_up_link, name="sign_up_link"),
    # These two come before allauth's own, which they replace.
    path("email/", views.EmailView.as_view(), name="account_email"),
    re_path(
        r"^confirm-email/(?P<key>[-:\w]+)/$", views.confirm_email, name="account_confirm_email"
    ),
    path("two-factor/", include("allauth.mfa.urls")),
    path("", include("allauth.account.urls")),
]
