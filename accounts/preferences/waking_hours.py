"""Calculates with a player's waking time, which leaves out their sleep and their holidays."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from heapq import merge
from itertools import count
from zoneinfo import ZoneInfo

from accounts.models import Holiday, Preferences

Span = tuple[datetime, datetime]
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Calendar:
    """One player's nightly sleep and breaks.

    Every moment is in UTC, since Python subtracts local times as if summer time never came.
    """

    zone: ZoneInfo
    sleep: tuple[time, time] | None = None
    breaks: Sequence[Span] = ()

    def waking_time(self, start: datetime, end: datetime) -> timedelta:
        """How long the player is awake between the two moments."""
        total = timedelta()
        for woke, rests in self._waking_spans(start):
            if woke >= end:
                break
            total += min(rests, end) - woke
        return total

    def after(self, start: datetime, waking: timedelta) -> datetime:
        """When so much waking time will have passed. After none, it is the next waking moment."""
        spans = self._waking_spans(start)
        woke, rests = next(spans)
        while rests - woke < waking:
            waking -= rests - woke
            woke, rests = next(spans)
        return woke + waking

    def next_awake(self, moment: datetime) -> datetime:
        return self.after(moment, timedelta())

    def without_breaks(self) -> "Calendar":
        return Calendar(self.zone, self.sleep)

    def _waking_spans(self, start: datetime) -> Iterator[Span]:
        for rests, wakes in merge(sorted(self.breaks), self._nights(start)):
            if rests > start:
                yield start, rests
            start = max(start, wakes)
        yield start, _NEVER

    def _nights(self, start: datetime) -> Iterator[Span]:
        if self.sleep is None:
            return
        bed, rise = self.sleep
        for offset in count(-1):
            day = start.astimezone(self.zone).date() + timedelta(offset)
            morning = day + timedelta(rise <= bed)
            yield (
                datetime.combine(day, bed, self.zone).astimezone(UTC),
                datetime.combine(morning, rise, self.zone).astimezone(UTC),
            )


def calendars_of(
    player_ids: Collection[int], since: datetime, also: Sequence[Span] = ()
) -> dict[int, Calendar]:
    """Each player's calendar by id, valid from `since`. `also` adds breaks that all share."""
    chosen = Preferences.objects.in_bulk(player_ids)
    holidays = list(Holiday.objects.filter(player__in=player_ids, ends_at__gt=since))

    def calendar(own: Preferences) -> Calendar:
        bed, rise = own.sleeps_from, own.sleeps_until
        away = [(each.starts_at, each.ends_at) for each in holidays if each.player_id == own.pk]
        return Calendar(
            own.zone, None if bed is None or rise is None else (bed, rise), [*away, *also]
        )

    return {pk: calendar(chosen.get(pk) or Preferences(player_id=pk)) for pk in player_ids}


def calendar_of(player_id: int, since: datetime) -> Calendar:
    return calendars_of([player_id], since)[player_id]
