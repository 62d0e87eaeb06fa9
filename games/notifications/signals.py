"""Receivers of Django's signals, which end push subscriptions along with their credentials."""

from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.auth.identity import Credential
from accounts.models import Token, User
from games.notifications import subscriptions


@receiver(user_logged_out)
def _end_unknown_on_logout(request: HttpRequest, user: User | None, **_signal: Any) -> None:
    """Ties subscriptions of unknown login to the ending session, as they may be this browser's."""
    if user and (key := request.session.session_key):
        subscriptions.of_unknown_login(user).update(credential_kind="session", credential=key)


@receiver(post_save, sender=User)
def _end_unknown_on_new_password(instance: User, **_signal: Any) -> None:
    # Django holds a password here between its being set and saved.
    if getattr(instance, "_password", None) is not None:
        subscriptions.of_unknown_login(instance).delete()


@receiver(post_delete, sender=Token)
def _end_with_token(instance: Token, **_signal: Any) -> None:
    subscriptions.made_with(Credential("token", instance.digest)).delete()
