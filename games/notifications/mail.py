"""Sends email. Only jobs call this, so a dead mail server delays nobody."""

import logging
import smtplib
from email.utils import parseaddr
from urllib.parse import urljoin

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.text import Truncator

from accounts import email_addresses
from accounts.mail import is_on
from accounts.models import SiteSettings
from games.jobs import failures
from games.notifications.models import Alert

logger = logging.getLogger(__name__)

_UNSUBSCRIBE_SIGNER = signing.Signer(salt="unsubscribe")


def address_of(player_id: int) -> str | None:
    """Where the player's mail goes. None if they have confirmed no address, or mail is off."""
    if not is_on():
        return None
    return email_addresses.confirmed_of(player_id).values_list("email", flat=True).first()


def site_url() -> str:
    """The base URL of links in mail. Never a request's Host header, which its sender chooses."""
    return settings.PUBLIC_URL or settings.LAN_URL or settings.LOCAL_URL


def sender_domain() -> str:
    return parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]


def read_unsubscribe_token(token: str) -> tuple[int, str] | None:
    """Reads the player's id and the kind of alert from an unsubscribe token. None if forged."""
    try:
        player_id, kind = _UNSUBSCRIBE_SIGNER.unsign_object(token)
    except signing.BadSignature:
        return None
    return player_id, kind


def send(alert: Alert) -> None:
    """Emails an alert to its player, with a link to unsubscribe."""
    address = address_of(alert.player_id)
    if address is None:
        return
    link = urljoin(site_url(), alert.link or "/")
    token = _UNSUBSCRIBE_SIGNER.sign_object([alert.player_id, alert.kind])
    unsubscribe = urljoin(link, reverse("unsubscribe", args=[token]))
    context = {"text": alert.text, "link": link, "unsubscribe": unsubscribe}
    subject = Truncator(" ".join(alert.text.split())).chars(90)
    headers = {
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        # The same on a retry, so that a mailbox can drop a copy that a crash caused.
        "Message-ID": f"<alert-{alert.pk}-{alert.at:%Y%m%d%H%M%S}@{sender_domain()}>",
    }
    body = render_to_string("notifications/alert.txt", context)
    deliver("email", address, subject, body, headers)


def deliver(job_kind: str, address: str, subject: str, body: str, headers: dict[str, str]) -> bool:
    """Hands one message to the mail server, and raises if it is worth trying again.

    Returns False if the server refuses it for good, which goes on the admin's dashboard.
    """
    subject = " ".join(f"[{SiteSettings.current().name}] {subject}".split())
    headers = headers | {"Auto-Submitted": "auto-generated"}
    try:
        EmailMessage(subject, body, to=[address], headers=headers).send()
    except smtplib.SMTPException as error:
        if not _is_permanent(error):
            raise
        logger.error("The mail server refused a message for good: %s", error)
        failures.record("", job_kind, error)
        return False
    return True


def _is_permanent(error: smtplib.SMTPException) -> bool:
    """Whether retrying is useless. In SMTP, the 400s mean "not now", and the 500s "never"."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return all(code >= 500 for code, _text in error.recipients.values())
    return isinstance(error, smtplib.SMTPResponseException) and error.smtp_code >= 500
