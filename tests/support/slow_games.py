"""Helpers for slow games: sleeping hours, holidays, and time that passes from job to job."""

from datetime import UTC, datetime, timedelta

from games.jobs.models import Job
from tests.support.pages import page

HOUR = 3600
DAY = 24 * HOUR


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def deadline_at(visitor):
    return datetime.fromisoformat(visitor.look()["deadline"])


def sleeps(caller, zone="UTC", bed="23:00", rise="07:00"):
    hours = {"time_zone": zone, "sleeps_from": bed, "sleeps_until": rise}
    return page(caller, "/me/preferences", action="hours", **hours)


def books(caller, first, last):
    return page(caller, "/me/preferences", action="holiday", first_day=first, last_day=last)


def has_email(*callers):
    for caller in callers:
        address = f"{caller.name}@example.org"
        caller.player.account.emailaddress_set.create(email=address, primary=True, verified=True)


class Timeline:
    """Moves time on from one due job to the next, and collects the mail that is sent."""

    def __init__(self, clock, inbox):
        self.clock, self.inbox = clock, inbox
        self._mail = []

    def until(self, moment):
        """Runs every job at its own time."""
        moment = utc(moment) if isinstance(moment, str) else moment
        assert moment >= self.clock.now
        while True:
            due = Job.objects.filter(due_at__lte=moment).order_by("due_at").first()
            self.clock.run(
                max(((due.due_at if due else moment) - self.clock.now).total_seconds(), 0)
            )
            self._mail += [(self.clock.now, letter) for letter in self.inbox]
            self.inbox.clear()
            if due is None:
                return

    def wait(self, seconds):
        self.until(self.clock.now + timedelta(seconds=seconds))

    def letters(self):
        found, self._mail = self._mail, []
        return found

    def mail(self):
        """Returns the minute, recipient and subject of each mail sent since the last call."""
        return sorted(
            (f"{at:%m-%d %H:%M}", letter["To"].partition("@")[0], letter["Subject"][9:])
            for at, letter in self.letters()
        )
