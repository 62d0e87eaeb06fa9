"""Sends one email. Only jobs call this, so a dead mail server delays nobody."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMessage

from accounts.models import SiteSettings


def address_of(player_id: int) -> str | None:
    """An unconfirmed address may be a stranger's."""
    own = EmailAddress.objects.filter(user__player=player_id, primary=True, verified=True)
    return own.values_list("email", flat=True).first()


def send(player_id: int, subject: str, text: str, path: str) -> None:
    if address := address_of(player_id):
        site = settings.PUBLIC_URL or settings.LAN_URL
        body = f"{text}\n\n{site}{path}\n" if site and path else f"{text}\n"
        subject = " ".join(f"[{SiteSettings.current().name}] {subject}".split())
        EmailMessage(subject, body, to=[address]).send()
