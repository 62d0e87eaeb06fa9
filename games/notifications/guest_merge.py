"""Moves a guest's notices, alerts and push subscriptions to the account that they log in to."""

from django.db.models import F

from accounts.models import Player
from games.notifications import alerts


def merge_guest(guest: Player, member: Player) -> None:
    """An alert that both have had stays behind, since each is sent to a player once."""
    if guest == member:
        return
    guest.push_subscriptions.update(player=member)
    guest.alerts.exclude(key__in=member.alerts.values("key")).update(player=member)
    alerts.reconsider_waiting(member.pk)
    unread = guest.notices.filter(read=False).count()
    guest.notices.update(player=member)
    Player.change_standing(guest.pk, unread=0)
    Player.change_standing(member.pk, unread=F("unread") + unread)
