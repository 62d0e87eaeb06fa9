"""Reaching a player who is away from the site: once, while they are awake, by email and push."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import CharField, F, Q, Value
from django.db.models.functions import Cast, Concat, Left, StrIndex
from django.dispatch import receiver
from django.utils import timezone

from accounts.languages import language_of
from accounts.mail import is_on as mail_is_on
from accounts.models import Player, Preferences
from accounts.waking_hours import calendar_of
from games.engine.text import Phrase
from games.jobs import queue
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.notifications import mail, push
from games.notifications.models import Alert, PushSubscription
from games.tables.services import time_off

# By the first word of its key: whether an alert that has had to wait is still worth sending.
still_wanted: dict[str, Callable[[Alert], bool]] = {}
_KEPT_FOR = timedelta(days=120)


def reachable_among(player_ids: list[int]) -> set[int]:
    has_means = Q(push_subscriptions__isnull=False)
    if mail_is_on():
        has_means |= Q(account__emailaddress__verified=True)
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
        if mail_is_on() and mail.address_of(player_id):
            queue.schedule(DELIVERY_JOBS["email"], str(alert.pk), alert.at)
        # A job for each, so that retrying one phone does not alert another twice.
        for phone in PushSubscription.objects.filter(player=player_id):
            queue.schedule(DELIVERY_JOBS["push"], f"{alert.pk}:{phone.pk}", alert.at)
    return new


@receiver(time_off.hours_changed)
def reconsider_waiting(player_id: int, **_signal: Any) -> None:
    """Makes due now each delivery that is waiting for the player to wake or to come back.

    It then works out its time again. One that is being sent or retried is left alone.
    """
    now, subject = timezone.now(), Concat("subject", Value(":"))
    waiting = Job.objects.filter(scope="", kind__in=DELIVERY_JOBS, attempts=0, due_at__gt=now)
    own = Alert.objects.filter(player=player_id).values(number=Cast("pk", CharField()))
    by_alert = waiting.alias(alert=Left(subject, StrIndex(subject, Value(":")) - 1))
    by_alert.filter(alert__in=own).update(due_at=now, version=F("version") + 1)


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
    channel: JobKind(
        channel,
        Queue.MAIL if channel == "email" else Queue.PUSH,
        partial(_deliver, channel),
        timedelta(minutes=1),
        12,
    )
    for channel in ("email", "push")
}
