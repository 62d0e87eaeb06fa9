"""The Django admin: for admins only, behind the site's own login, with a dashboard."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _


class AdminSite(admin.AdminSite):
    site_header = site_title = _("Site data")
    index_title = _("Dashboard")
    index_template = "moderation/dashboard.html"

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        # Django makes this site while models are still loading.
        from accounts.decorators import admin_required

        return admin_required(super().admin_view(view, cacheable))

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """Lists allauth's app as "Email", since it calls itself "Accounts" as ours does."""
        apps = super().get_app_list(request, app_label)
        return [a | {"name": _("Email")} if a["app_label"] == "account" else a for a in apps]

    def has_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Redirects to the site's login, since the admin's has no rate limit or second factor."""
        return redirect("admin:index")

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        from games.moderation.dashboard import dashboard

        return super().index(request, dashboard())
