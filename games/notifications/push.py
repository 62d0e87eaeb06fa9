"""Stores web push subscriptions, and sends alerts to them.

A subscription names the URL to post to, so only those of known push services are accepted.
"""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from email.utils import parseaddr
from hashlib import sha256
from urllib.parse import urlsplit

import requests
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from accounts.auth.identity import Credential
from accounts.models import SiteSettings
from games.engine.refusals import Invalid
from games.engine.text import phrase as _
from games.notifications import subscriptions
from games.notifications.models import Alert, PushSubscription

# Google's, Mozilla's, Apple's and Microsoft's.
_KNOWN_SERVICE = re.compile(
    r"https://(fcm\.googleapis\.com|jmt[0-9]+\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[!-~]*"
)
_MAX_SUBSCRIPTIONS = 10
_TTL_SECONDS = 24 * 3600
_GONE = (404, 410)
_SENDER_REFUSED = (401, 403)
# A domain name that does not end in one of those set aside for private use.
_PUBLIC_DOMAIN = re.compile(
    r"([^.]+\.)+(?!(localhost|local|localdomain|lan|home|internal|arpa|invalid|test|example)$)"
    r"[a-z][a-z0-9-]+",
    re.IGNORECASE,
)


class SenderRefusedByPushService(Exception):
    """A push service refuses this site, whose settings or clock are wrong. It can be retried."""

    def __init__(self, service: str, status: int, answer: str) -> None:
        super().__init__(f"{service} answered {status} to {contact()}: {answer[:200]!r}")
        self.service, self.status = service, status


def _private_key() -> ec.EllipticCurvePrivateKey:
    """The VAPID key.

    It derives from the secret key, so every server has the same with no set-up.
    """
    digest = salted_hmac("web-push", "", algorithm="sha256").digest()
    # One bit fewer than the curve's order has, and never nought.
    return ec.derive_private_key((int.from_bytes(digest) >> 1) + 1, ec.SECP256R1())


def public_key() -> str:
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def contact() -> str:
    """The sender's address in each push. Apple refuses one whose domain is not public."""
    host = urlsplit(settings.PUBLIC_URL).hostname
    for address in (parseaddr(settings.DEFAULT_FROM_EMAIL)[1], f"spyhub@{host or ''}"):
        if _PUBLIC_DOMAIN.fullmatch(address.partition("@")[2]):
            return f"mailto:{address}"
    # A site with no public name borrows a domain that is reserved for examples.
    return "mailto:spyhub@example.org"


def _validate(endpoint: str, p256dh: str, auth: str) -> None:
    if not _KNOWN_SERVICE.fullmatch(endpoint):
        raise Invalid("unknown_service", _("This browser's push service is not one that we know."))
    try:
        point, secret = (urlsafe_b64decode(f"{key}==") for key in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        if (len(point), len(secret)) != (65, 16):
            raise ValueError
    except ValueError as error:
        raise Invalid("bad_keys", _("The subscription's keys cannot be read.")) from error


@transaction.atomic
def subscribe(player_id: int, login: Credential, endpoint: str, p256dh: str, auth: str) -> None:
    """Saves a browser's subscription for whoever used it last, and drops their oldest extras."""
    _validate(endpoint, p256dh, auth)
    fields = {"player_id": player_id, "p256dh": p256dh, "auth": auth}
    fields |= {"credential_kind": login.kind, "credential": login.value}
    PushSubscription.objects.update_or_create(endpoint=endpoint, defaults=fields)
    own = PushSubscription.objects.filter(player=player_id)
    own.filter(
        pk__in=list(own.order_by("-pk").values_list("pk", flat=True)[_MAX_SUBSCRIPTIONS:])
    ).delete()


def new_session() -> requests.Session:
    """An HTTP session that follows no redirect, since one could lead to any host."""
    session = requests.Session()
    session.max_redirects = 0
    return session


def send(alert: Alert, subscription_id: int) -> None:
    """Pushes an alert to one subscription, or deletes the subscription if it has ended."""
    # Only workers need these, and they are slow to load.
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    subscription = PushSubscription.objects.filter(
        pk=subscription_id, player=alert.player_id
    ).first()
    if subscription is None or not _KNOWN_SERVICE.fullmatch(subscription.endpoint):
        return
    if subscriptions.has_lapsed(subscription):
        subscription.delete()
        return
    text, link = alert.text, alert.link
    if not subscription.credential:
        # Its device may have been logged out. That page subscribes it again if it has not.
        text = gettext("You have a new alert. Open this to go on getting them on this device.")
        link = reverse("preferences")
    topic = sha256(link.encode()).hexdigest()[:32]
    shown = {"title": SiteSettings.current().name, "body": text, "link": link}
    try:
        with new_session() as session:
            webpush(
                {
                    "endpoint": subscription.endpoint,
                    "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth},
                },
                json.dumps(shown | {"tag": topic}, ensure_ascii=False),
                vapid_private_key=Vapid(_private_key(), {"no-strict": True}),
                vapid_claims={"sub": contact()},
                # A device that was off gets only the latest word on each table.
                headers={"Topic": topic},
                ttl=_TTL_SECONDS,
                timeout=10,
                requests_session=session,
            )
    except WebPushException as error:
        status = None if error.response is None else error.response.status_code
        if status in _SENDER_REFUSED:
            service = str(urlsplit(subscription.endpoint).hostname)
            raise SenderRefusedByPushService(service, status, error.response.text) from None
        if status not in _GONE:
            raise
        subscription.delete()
