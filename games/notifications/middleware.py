"""Keeps a browser's push subscription in step with its session."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.auth import sessions
from accounts.auth.identity import Credential, players_of
from games.notifications import subscriptions


class PushSubscriptionMiddleware(MiddlewareMixin):
    """When a session's key changes, ends the subscriptions of whoever has left this browser."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        old_key = sessions.replaced_key(request)
        if old_key is None:
            return response
        theirs = subscriptions.made_with(Credential("session", old_key))
        if not theirs.exists():
            return response
        if key := request.session.session_key:
            theirs.filter(player__in=players_of(request)).update(credential=key)
        if theirs.delete()[0]:
            # Unregisters the service worker, which ends the browser's half of the subscription.
            response["Clear-Site-Data"] = '"storage"'
        return response
