"""A player's notices, which stay in their pages until they are read."""

from datetime import datetime

from django.db import transaction
from django.db.models import F, QuerySet

from accounts.models import Player
from games.engine.text import Phrase
from games.notifications import alerts
from games.notifications.models import Alert, Notice


def _post(player_id: int, phrase: Phrase, link: str) -> Notice:
    Player.change_standing(player_id, unread=F("unread") + 1)
    return Notice.objects.create(player_id=player_id, phrase=phrase.as_json(), link=link)


@transaction.atomic
def tell(player_id: int, phrase: Phrase, link: str = "") -> None:
    notice = _post(player_id, phrase, link)
    alerts.send(player_id, Alert.Kind.NOTICE, f"notice:{notice.pk}", phrase, link)


@transaction.atomic
def remind_of_meeting(player_id: int, key: str, phrase: Phrase, link: str, at: datetime) -> None:
    if alerts.send(player_id, Alert.Kind.MEETING, key, phrase, link, expires_at=at):
        _post(player_id, phrase, link)


@transaction.atomic
def mark_read(player_id: int, notices: QuerySet[Notice]) -> None:
    if read := notices.filter(player=player_id, read=False).update(read=True):
        Player.objects.filter(pk=player_id).update(unread=F("unread") - read)
