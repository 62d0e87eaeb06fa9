"""Posts notices to a player's inbox on the site, and keeps their count of unread ones."""

from datetime import datetime

from django.db import transaction
from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.notifications import alerts
from games.notifications.models import Alert, Notice


def _post(player_id: int, phrase: Phrase, link: str) -> Notice:
    Player.update_and_recheck_sockets(player_id, unread=F("unread") + 1)
    return Notice.objects.create(player_id=player_id, phrase=phrase.as_json(), link=link)


@transaction.atomic
def notify(player_id: int, phrase: Phrase, link: str = "") -> None:
    """Posts a notice, and sends it as an alert too."""
    notice = _post(player_id, phrase, link)
    alerts.send(player_id, Alert.Kind.NOTICE, f"notice:{notice.pk}", phrase, link)


@transaction.atomic
def remind_of_meeting(player_id: int, key: str, phrase: Phrase, link: str, at: datetime) -> None:
    """Posts a notice and an alert that expires at `at`, unless the player has had this key."""
    if alerts.send(player_id, Alert.Kind.MEETING, key, phrase, link, expires_at=at):
        _post(player_id, phrase, link)


@transaction.atomic
def notify_quietly(player_id: int, key: str, phrase: Phrase, link: str) -> None:
    """Posts a notice with no email or push, unless the player has had this key."""
    if alerts.send(player_id, Alert.Kind.GAME, key, phrase, link, silently=True):
        _post(player_id, phrase, link)


@transaction.atomic
def mark_read(player_id: int, notices: QuerySet[Notice]) -> None:
    if read := notices.filter(player=player_id, read=False).update(read=True):
        Player.objects.filter(pk=player_id).update(unread=F("unread") - read)


@transaction.atomic
def notify_admins_of_refused_push(service: str, status: int) -> None:
    """Tells each admin that a push service refuses this site, at most once a day."""
    told = _(
        "%(service)s refuses this site's push alerts, with status %(status)s. Check that "
        "SPYHUB_MAIL_FROM is a real address, and that the server's clock is right.",
        service=service,
        status=status,
    )
    key, dashboard = f"push-refused:{service}:{timezone.now():%Y%m%d}", reverse("admin:index")
    for admin in Player.objects.filter(account__is_superuser=True).order_by("pk"):
        if alerts.send(admin.pk, Alert.Kind.NOTICE, key, told, dashboard):
            _post(admin.pk, told, dashboard)


def notify_of_shorter_holiday(player_id: int, days: int) -> None:
    told = _(
        "The holiday that you booked as a guest goes past this account's allowance. "
        "Days taken off it: %(days)s.",
        days=days,
    )
    _post(player_id, told, reverse("preferences"))
