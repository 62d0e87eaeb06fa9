"""The jobs that deliver an alert by email and by push, once its player is awake."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from functools import partial

from django.utils import timezone

from accounts.models import Preferences
from accounts.preferences.languages import language_of
from accounts.preferences.waking_hours import calendar_of
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.notifications import full_tables, inbox, mail, meetings, push, turns, vote_requests
from games.notifications.alerts import EMAIL, PUSH
from games.notifications.models import Alert

# By the first word of an alert's key: whether what it says is still true.
# Any other alert is delivered unless it has expired.
_STILL_TRUE: Mapping[str, Callable[[Alert], bool]] = {
    "turn": turns.is_still_their_turn,
    "reminder": turns.is_still_their_turn,
    "stand-in": turns.is_still_away,
    "meeting": meetings.is_still_planned,
    "request": vote_requests.is_still_open,
    "full": full_tables.is_still_ready,
}


def _deliver(channel: str, job: Job) -> datetime | None:
    """Sends the alert, drops it if it is unwanted or out of date, or returns when to try again."""
    alert_id, _, subscription_id = job.subject.partition(":")
    alert, now = Alert.objects.filter(pk=int(alert_id)).first(), timezone.now()
    if alert is None or f"{channel}:{alert.kind}" in Preferences.of(alert.player_id).unwanted:
        return None
    if alert.expires_at and alert.expires_at <= now:
        return None
    if (is_true := _STILL_TRUE.get(alert.key.partition(":")[0])) and not is_true(alert):
        return None
    if (awake := _next_awake(alert, now)) > now:
        return awake
    with language_of(alert.player_id):
        if channel == EMAIL:
            mail.send(alert)
        else:
            _push(alert, int(subscription_id))
    return None


def _push(alert: Alert, subscription_id: int) -> None:
    try:
        push.send(alert, subscription_id)
    except push.SenderRefusedByPushService as refusal:
        inbox.notify_admins_of_refused_push(refusal.service, refusal.status)
        raise


def _next_awake(alert: Alert, now: datetime) -> datetime:
    """When the player may next be sent this alert. A holiday holds back only those about turns."""
    calendar = calendar_of(alert.player_id, now)
    about_a_turn = alert.kind in (Alert.Kind.TURN, Alert.Kind.REMINDER)
    return (calendar if about_a_turn else calendar.without_breaks()).next_awake(now)


# The lease doubles with each failure, so the attempts span about seven hours.
_LEASE, _MOST_ATTEMPTS = timedelta(minutes=1), 12
EMAIL_JOB = JobKind(EMAIL, Queue.MAIL, partial(_deliver, EMAIL), _LEASE, _MOST_ATTEMPTS)
PUSH_JOB = JobKind(PUSH, Queue.PUSH, partial(_deliver, PUSH), _LEASE, _MOST_ATTEMPTS)
