"""Reaching a player who is away from the site: once, while they are awake, by email and push."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.languages import language_of
from accounts.models import Player, Preferences
from accounts.waking import calendar_of
from games.engine.text import Phrase
from games.notifications import mail, push
from games.notifications.models import Alert, PushSubscription
from games.tables.models import Job
from games.tables.work import jobs

# By the first word of its key: whether an alert that has had to wait is still worth sending.
still_wanted: dict[str, Callable[[Alert], bool]] = {}
_KEPT_FOR = timedelta(days=120)


def reachable_among(player_ids: list[int]) -> set[int]:
    has_means = Q(account__emailaddress__verified=True) | Q(push_subscriptions__isnull=False)
    return set(Player.objects.filter(has_means, pk__in=player_ids).values_list("pk", flat=True))


def was_sent(player_id: int, key: str) -> bool:
    return Alert.objects.filter(player=player_id, key=key).exists()


@transaction.atomic
def send(
    player_id: int,
    kind: Alert.Kind,
    key: str,
    phrase: Phrase,
    link: str,
    *,
    expires_at: datetime | None = None,
    silently: bool = False,
) -> bool:
    """Returns False if this key has had its alert. A silent one only uses the key up."""
    fields = {"kind": kind, "phrase": phrase.as_json(), "link": link, "expires_at": expires_at}
    alert, new = Alert.objects.get_or_create(player_id=player_id, key=key, defaults=fields)
    if new and not silently:
        Alert.objects.filter(player=player_id, at__lt=alert.at - _KEPT_FOR).delete()
        if mail.address_of(player_id):
            jobs.schedule(DELIVERY_JOBS["email"], str(alert.pk), alert.at)
        # A job for each, so that retrying one phone does not alert another twice.
        for phone in PushSubscription.objects.filter(player=player_id):
            jobs.schedule(DELIVERY_JOBS["push"], f"{alert.pk}:{phone.pk}", alert.at)
    return new


def _deliver(channel: str, job: Job) -> datetime | None:
    alert_id, _, phone_id = job.subject.partition(":")
    alert, now = Alert.objects.filter(pk=int(alert_id)).first(), timezone.now()
    if alert is None or f"{channel}:{alert.kind}" in Preferences.of(alert.player_id).unwanted:
        return None
    if alert.expires_at and alert.expires_at <= now:
        return None
    if (is_wanted := still_wanted.get(alert.key.partition(":")[0])) and not is_wanted(alert):
        return None
    if (awake := _awake_for(alert, now)) > now:
        return awake
    with language_of(alert.player_id):
        if channel == "email":
            mail.send(alert)
        else:
            push.send(alert, int(phone_id))
    return None


def _awake_for(alert: Alert, now: datetime) -> datetime:
    """A holiday stops only the alerts of the games that it stops."""
    calendar = calendar_of(alert.player_id, now)
    of_a_clock = alert.kind in (Alert.Kind.TURN, Alert.Kind.REMINDER)
    return (calendar if of_a_clock else calendar.without_breaks()).next_awake(now)


# The lease doubles with each failure, so the attempts span about seven hours.
DELIVERY_JOBS = {
    channel: jobs.JobKind(channel, partial(_deliver, channel), timedelta(minutes=1), 12)
    for channel in ("email", "push")
}
