"""Finds push subscriptions by the login or token that made them, so that both end together."""

from typing import Any

from django.db.models import QuerySet

from accounts.auth.identity import Credential, players_for_credential
from accounts.models import User
from games.notifications.models import PushSubscription


def made_with(credential: Credential) -> QuerySet[PushSubscription]:
    return PushSubscription.objects.filter(
        credential_kind=credential.kind, credential=credential.value
    )


def of_unknown_login(account: User) -> QuerySet[PushSubscription]:
    """The account's subscriptions that were stored before credentials were recorded."""
    return PushSubscription.objects.filter(player__account=account, credential="")


def has_lapsed(subscription: PushSubscription) -> bool:
    """Whether its login or token no longer lets its player in. It is checked before each push."""
    if not subscription.credential:
        return False
    kind: Any = subscription.credential_kind
    return subscription.player not in players_for_credential(
        Credential(kind, subscription.credential)
    )
