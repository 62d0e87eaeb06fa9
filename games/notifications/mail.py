"""Sends an alert by email. Only jobs call this, so a dead mail server delays nobody."""

from email.utils import parseaddr
from urllib.parse import urljoin

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.text import Truncator

from accounts.models import SiteSettings
from games.notifications.models import Alert

_UNSUBSCRIBING = signing.Signer(salt="unsubscribe")


def address_of(player_id: int) -> str | None:
    """An unconfirmed address may be a stranger's."""
    own = EmailAddress.objects.filter(user__player=player_id, primary=True, verified=True)
    return own.values_list("email", flat=True).first()


def subscriber_of(token: str) -> tuple[int, str] | None:
    """The player, and the kind of alert that the link came with."""
    try:
        player_id, kind = _UNSUBSCRIBING.unsign_object(token)
    except signing.BadSignature:
        return None
    return player_id, kind


def send(alert: Alert) -> None:
    address = address_of(alert.player_id)
    if address is None:
        return
    link = urljoin(settings.PUBLIC_URL or settings.LAN_URL or settings.LOCAL_URL, alert.link or "/")
    token = _UNSUBSCRIBING.sign_object([alert.player_id, alert.kind])
    unsubscribe = urljoin(link, reverse("unsubscribe", args=[token]))
    context = {"text": alert.text, "link": link, "unsubscribe": unsubscribe}
    subject = f"[{SiteSettings.current().name}] {Truncator(' '.join(alert.text.split())).chars(90)}"
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    headers = {
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
        # The same on a retry, so that a mailbox can drop a copy that a crash caused.
        "Message-ID": f"<alert-{alert.pk}-{alert.at:%Y%m%d%H%M%S}@{domain}>",
    }
    body = render_to_string("notifications/alert.txt", context)
    EmailMessage(subject, body, to=[address], headers=headers).send()
