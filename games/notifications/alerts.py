"""Records alerts, each at most once, and queues their delivery by email and push."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import CharField, F, Q, Value
from django.db.models.functions import Cast, Concat, Left, StrIndex
from django.utils import timezone

from accounts.mail import is_on as mail_is_on
from accounts.models import Player
from games.engine.text import Phrase
from games.jobs import queue
from games.jobs.kinds import kinds_by_name
from games.jobs.models import Job
from games.notifications import mail
from games.notifications.models import Alert, PushSubscription

# Each is also the name of the job in `delivery` that sends by it.
EMAIL, PUSH = "email", "push"
_KEPT_FOR = timedelta(days=120)


def reachable_among(player_ids: list[int]) -> set[int]:
    """Those of these players who have a push subscription or an address that mail can go to."""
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
    """Records an alert and queues its delivery. Returns False if the player has had this key.

    With `silently`, it is recorded but not delivered, so that the key is used up.
    """
    fields = {"kind": kind, "phrase": phrase.as_json(), "link": link, "expires_at": expires_at}
    alert, new = Alert.objects.get_or_create(player_id=player_id, key=key, defaults=fields)
    if new and not silently:
        Alert.objects.filter(player=player_id, at__lt=alert.at - _KEPT_FOR).delete()
        # By name, since `delivery` imports the modules that call this one.
        jobs = kinds_by_name()
        if mail.address_of(player_id):
            queue.schedule(jobs[EMAIL], str(alert.pk), alert.at)
        # A job for each, so that retrying one phone does not alert another twice.
        for subscription in PushSubscription.objects.filter(player=player_id):
            queue.schedule(jobs[PUSH], f"{alert.pk}:{subscription.pk}", alert.at)
    return new


def set_expiry(player_ids: Iterable[int], key: str, expires_at: datetime) -> None:
    """Changes when these players' alerts with this key expire. An expired one is not delivered."""
    Alert.objects.filter(player__in=player_ids, key=key).update(expires_at=expires_at)


def reschedule_waiting(player_id: int) -> None:
    """Makes due now each delivery that is waiting for the player to wake or to come back.

    Call it when their hours or holidays change: each delivery then works out its time again.
    One that is being sent or retried is left alone.
    """
    now, subject = timezone.now(), Concat("subject", Value(":"))
    waiting = Job.objects.filter(scope="", kind__in=(EMAIL, PUSH), attempts=0, due_at__gt=now)
    own = Alert.objects.filter(player=player_id).values(number=Cast("pk", CharField()))
    by_alert = waiting.alias(alert=Left(subject, StrIndex(subject, Value(":")) - 1))
    by_alert.filter(alert__in=own).update(due_at=now, version=F("version") + 1)
