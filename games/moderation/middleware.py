"""Sends a suspended player to the page that says why. The API and sockets refuse by themselves."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from accounts.identity import player_of

# They can read why, appeal, keep their account safe, take their data, and leave.
_STILL_OPEN = {
    *("standing", "decision", "notices", "own_data", "delete_account", "about", "privacy"),
    *("account_logout", "account_login", "account_change_password", "account_reauthenticate"),
    *("mfa_authenticate", "healthz", "translations", "unsubscribe", "manifest", "service_worker"),
    *("choose_language", "offline", "favicon"),
}


class SuspensionMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        route = request.resolver_match
        if request.path.startswith("/api/") or (route and route.view_name in _STILL_OPEN):
            return None
        player = player_of(request)
        return redirect("standing") if player and player.is_suspended else None
