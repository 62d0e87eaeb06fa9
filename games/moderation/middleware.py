"""Sends a suspended player to the page that says why. The API and sockets refuse by themselves."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from accounts.auth.identity import player_of

# A suspended player can still read why, appeal, secure their account, export it, and leave.
_ALLOWED_VIEWS = {
    *("standing", "decision", "notices", "own_data", "delete_account", "about", "privacy"),
    *("healthz", "translations", "unsubscribe", "manifest", "service_worker"),
    *("choose_language", "offline", "favicon"),
    # Logging in, and doing so again before the account is deleted.
    *("account_logout", "account_login", "mfa_authenticate", "account_inactive"),
    *("account_reauthenticate", "mfa_reauthenticate", "account_confirm_login_code"),
    *("account_request_reauthentication_code", "account_confirm_reauthentication_code"),
    # Getting the password that it takes.
    *("account_change_password", "account_set_password", "account_confirm_email", "recover"),
    *("account_reset_password", "account_reset_password_done"),
    *("account_reset_password_from_key", "account_reset_password_from_key_done"),
    # A large screen is no player, whoever is logged in to its browser.
    *("tv", "tv_status", "evening_screen"),
}


class SuspensionMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        route = request.resolver_match
        if request.path.startswith("/api/") or (route and route.view_name in _ALLOWED_VIEWS):
            return None
        player = player_of(request)
        return redirect("standing") if player and player.is_suspended else None
