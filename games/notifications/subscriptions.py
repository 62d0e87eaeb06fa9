"""Ties each push subscription to the login or token that made it, so that both end together."""

from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db.models import QuerySet
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from accounts import sessions
from accounts.identity import Credential, players_behind, players_of
from accounts.models import Token, User
from games.notifications.models import PushSubscription


def _made_with(credential: Credential) -> QuerySet[PushSubscription]:
    return PushSubscription.objects.filter(
        credential_kind=credential.kind, credential=credential.value
    )


def _of_unknown_login(account: User) -> QuerySet[PushSubscription]:
    return PushSubscription.objects.filter(player__account=account, credential="")


def has_lapsed(subscription: PushSubscription) -> bool:
    """Whether its login or token no longer lets its player in. It is checked before each push."""
    if not subscription.credential:
        return False
    kind: Any = subscription.credential_kind
    return subscription.player not in players_behind(Credential(kind, subscription.credential))


@receiver(sessions.key_changed)
def _follow_session(
    request: HttpRequest, response: HttpResponse, old_key: str, **_signal: Any
) -> None:
    """Keeps the subscriptions of whoever still uses this browser, and ends the others."""
    theirs = _made_with(Credential("session", old_key))
    if not theirs.exists():
        return
    if key := request.session.session_key:
        theirs.filter(player__in=players_of(request)).update(credential=key)
    if theirs.delete()[0]:
        # Unregisters the service worker, which ends the browser's half of the subscription.
        response["Clear-Site-Data"] = '"storage"'


@receiver(user_logged_out)
def _end_unknown_on_logout(request: HttpRequest, user: User | None, **_signal: Any) -> None:
    """Any subscription whose login is unknown may be this browser's, so it ends with this one."""
    if user and (key := request.session.session_key):
        _of_unknown_login(user).update(credential_kind="session", credential=key)


@receiver(post_save, sender=User)
def _end_unknown_on_new_password(instance: User, **_signal: Any) -> None:
    # Django holds a password here between its being set and saved.
    if getattr(instance, "_password", None) is not None:
        _of_unknown_login(instance).delete()


@receiver(post_delete, sender=Token)
def _end_with_token(instance: Token, **_signal: Any) -> None:
    _made_with(Credential("token", instance.digest)).delete()
