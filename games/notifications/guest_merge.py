"""Moves a guest's hours, holidays, notices, alerts and push subscriptions to their account."""

from django.db.models import F

from accounts.models import Player
from games.notifications import alerts, inbox
from games.tables.services import time_off


def merge_guest(guest: Player, member: Player) -> None:
    """Moves them all, except an alert that both have had, since a player gets each key once."""
    if guest == member:
        return
    with time_off.updating_deadlines(guest.pk, member.pk):
        if days_lost := time_off.merge_guest(guest.pk, member.pk):
            inbox.notify_of_shorter_holiday(member.pk, days_lost)
    guest.push_subscriptions.update(player=member)
    guest.alerts.exclude(key__in=member.alerts.values("key")).update(player=member)
    alerts.reschedule_waiting(member.pk)
    unread = guest.notices.filter(read=False).count()
    guest.notices.update(player=member)
    Player.update_and_recheck_sockets(guest.pk, unread=0)
    Player.update_and_recheck_sockets(member.pk, unread=F("unread") + unread)
