"""Receivers of Django's signals."""

from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import guests
from accounts.models import User


@receiver(user_logged_out)
def _keep_unmerged_guest(request: HttpRequest, user: User | None, **_signal: Any) -> None:
    """Notes a guest who never agreed to the merge, since logging out empties the session.

    `SessionRenewalMiddleware` then puts them in the new one.
    """
    if user:
        vars(request)["unmerged_guest"] = guests.guest_in(request.session)
