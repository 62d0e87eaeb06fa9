"""View decorators that require a player, a moderator or an admin."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.mfa.utils import is_mfa_enabled
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.auth.identity import player_of
from accounts.models import SiteSettings

View = Callable[..., HttpResponse]


def denial_response(request: HttpRequest, *, admins_only: bool) -> HttpResponse | None:
    """The response that keeps this user out of a staff page, or None if they may see it."""
    user = request.user
    if not user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    if not (user.is_superuser or (user.is_staff and not admins_only)):
        return render(request, "403.html", {"admins_only": admins_only}, status=403)
    if SiteSettings.current().staff_need_two_factor and not is_mfa_enabled(user):
        messages.info(request, _("Staff here need two-factor login. Set it up to go on."))
        return redirect("mfa_index")
    return None


def staff_required(view: View, *, admins_only: bool = False) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **keys: Any) -> HttpResponse:
        return denial_response(request, admins_only=admins_only) or view(request, *args, **keys)

    return guarded


def admin_required(view: View) -> View:
    return staff_required(view, admins_only=True)


def player_required(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Requires a member or a guest, and passes their player to the view after the request."""

    @never_cache
    @wraps(view)
    def page(request: HttpRequest, **keys: Any) -> HttpResponse:
        player = player_of(request)
        return view(request, player, **keys) if player else redirect_to_login(request.path)

    return page
