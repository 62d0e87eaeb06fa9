"""Scheduling game nights, and seating those who come."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from random import Random

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games import catalog
from games.campaigns import ledger, permissions, reminders, results, table_draw
from games.campaigns.models import Campaign, CampaignMatch, MatchSeat, Member, Night, SitOut
from games.common.person import Person
from games.engine.refusals import Conflict
from games.engine.text import phrase as _
from games.tables import storage
from games.tables.commands import seating, setup, suggested_options
from games.tables.domain.change import Change
from games.tables.domain.inputs import NewTable
from games.tables.models import UNFINISHED, Status
from games.tables.services.writer import change_table, change_table_as

MOST_NIGHTS = 400


@transaction.atomic
def schedule(
    campaign: Campaign, by: Member, first: datetime, place: str, weeks_apart: int, times: int
) -> list[Night]:
    """Plans a series of nights. `first` is the campaign's local time, which each repeat keeps."""
    permissions.lock(campaign)
    permissions.require_organiser(by)
    permissions.require_open(campaign)
    _require_room(campaign, times)
    local = first.replace(tzinfo=campaign.zone)
    starts = [local + timedelta(weeks=weeks_apart * n) for n in range(times)]
    planned = campaign.nights.filter(starts_at__in=starts, place=place, cancelled=False)
    if twin := planned.order_by("starts_at").first():
        day = twin.starts_at.astimezone(campaign.zone).date()
        detail = _("A night is planned already on %(day)s, at that time and place.", day=day)
        raise Conflict("planned", detail)
    # One by one, since SQLite before 3.35 gives no ids to rows that are inserted together.
    nights = [campaign.nights.create(place=place, starts_at=start) for start in starts]
    for night in nights:
        reminders.schedule(night)
    return nights


def _require_room(campaign: Campaign, more: int) -> None:
    if campaign.nights.count() + more > MOST_NIGHTS:
        raise Conflict("full", _("A campaign has at most %(most)s nights.", most=MOST_NIGHTS))


def unfinished(campaign: Campaign) -> QuerySet[CampaignMatch]:
    at_a_table = Q(table__status__in=UNFINISHED)
    matches = campaign.matches.filter(at_a_table | Q(table=None), lines=None)
    return matches.prefetch_related("seats").order_by("pk")


@transaction.atomic
def seat(
    night: Night,
    by: Member,
    game: str,
    present: Sequence[Member],
    *,
    on_paper: bool,
    shown: str | None = None,
) -> None:
    """Draws tables for those present. An unfinished match goes on if all of its players are here.

    `shown` is how many draws the night had on the organiser's page. If there has been one since,
    their list of who is here may be out of date, so it may add tables but not break any up.
    """
    campaign = night.campaign
    permissions.lock(campaign)
    permissions.require_organiser(by)
    permissions.require_in_season(campaign, game)
    night.refresh_from_db()
    if night.cancelled:
        raise Conflict("cancelled", _("This night has been cancelled."))
    free = {member.pk: member for member in present}
    if shown not in (None, str(night.draws)):
        unstarted = night.matches.filter(table__status=Status.OPEN).prefetch_related("seats")
        if any(not set(match.seating) <= set(free) for match in unstarted):
            detail = _(
                "Tables have just been drawn, with players that you did not tick. Check who is"
                " here, then draw again."
            )
            raise Conflict("changed", detail)
    _cancel_unstarted_tables(night, set(free))
    waiting = unfinished(campaign).filter(report__isnull=True, night__fixtures=False)
    resumed = 0
    for match in sorted(waiting, key=lambda match: match.night_id != night.pk):
        if match.night_id != night.pk and set(match.seating) <= set(free):
            match.night, match.carried, resumed = night, True, resumed + 1
            match.save(update_fields=["night", "carried"])
        if match.night_id == night.pk:
            free = {pk: member for pk, member in free.items() if pk not in match.seating}
    clock = None if on_paper else "live"
    if not _draw_tables(night, game, list(free.values()), clock) and not resumed:
        detail = _("Too few are free for this game. Those at an unfinished table stay there.")
        raise Conflict("too_few", detail)


def _cancel_unstarted_tables(night: Night, present: set[int]) -> None:
    """Cancels each drawn table that has not started, unless it is tonight's and all are at it."""
    unstarted = unfinished(night.campaign).filter(night__isnull=False, table__status=Status.OPEN)
    for match in unstarted:
        intact = match.night_id == night.pk and set(match.seating) <= present
        close = partial(_close_unless_full, len(match.seating) if intact else None)
        if change_table(str(match.table_id), close).table.status == Status.ABANDONED:
            match.delete()


def _close_unless_full(players: int | None, change: Change) -> None:
    if change.table.status == Status.OPEN and len(change.table.seats) != players:
        change.update(status=Status.ABANDONED.value, ended_at=change.now)


@transaction.atomic
def draw_fixtures(campaign: Campaign, by: Member, game: str, shown: str | None = None) -> Night:
    """Starts slow games for everyone who can log in.

    `shown` is how many rounds the organiser's page listed, so that two taps start only one.
    """
    permissions.lock(campaign)
    permissions.require_organiser(by)
    permissions.require_in_season(campaign, game)
    _require_room(campaign, 1)
    if shown not in (None, str(campaign.nights.filter(fixtures=True).count())):
        detail = _("A round has just been drawn. Draw again only if you want another.")
        raise Conflict("changed", detail)
    night = campaign.nights.create(starts_at=timezone.now(), fixtures=True)
    members = list(permissions.active_members(campaign).filter(player__isnull=False))
    if not _draw_tables(night, game, members, "slow"):
        raise Conflict("too_few", _("The campaign has too few members for this game."))
    return night


def _draw_tables(night: Night, game: str, members: Sequence[Member], clock: str | None) -> bool:
    """Opens matches for these members, on paper if there is no clock. Returns whether any were."""
    campaign, by_id = night.campaign, {member.pk: member for member in members}
    legal = ledger.seat_counts(campaign, game, on_paper=clock is None)
    sizes = table_draw.table_sizes(len(members), legal, catalog.listing_of(game).about.usual_seats)
    meetings = table_draw.meetings_in(_seatings(campaign))
    sat_out = SitOut.objects.filter(night__campaign=campaign)
    sit_outs = Counter(sat_out.values_list("member", flat=True))
    split = table_draw.split(list(by_id), sizes, meetings, sit_outs, Random())
    for seats in split.tables:
        # Someone whose place is only held has no phone to play on.
        people = [Person.of(player) for pk in seats if (player := by_id[pk].player)]
        online = clock is not None and len(people) == len(seats)
        table_id = _open_table(campaign, game, people, str(clock)) if online else None
        match = night.matches.create(campaign=campaign, game=game, table_id=table_id)
        results.set_seats(match, dict(enumerate(seats)))
    if sizes:
        night.draws += 1
        night.save(update_fields=["draws"])
        SitOut.objects.bulk_create(
            SitOut(night=night, draw=night.draws, member_id=pk) for pk in split.sitting_out
        )
    return bool(sizes)


def _seatings(campaign: Campaign) -> list[list[int]]:
    """The ids of the members of each of the campaign's matches."""
    seatings = defaultdict(list)
    seats = MatchSeat.objects.filter(match__campaign=campaign)
    for match_id, member_id in seats.values_list("match", "member"):
        seatings[match_id].append(member_id)
    return list(seatings.values())


def _open_table(campaign: Campaign, game: str, people: Sequence[Person], clock: str) -> str:
    host, *others = people
    slow = clock == "slow"
    wanted = NewTable(game=game, seats=len(people), clock=clock)
    wanted.competition = campaign.pk
    if slow:
        wanted.options = catalog.listing_of(game).about.slow_options | campaign.games[game]
    draft = setup.draft_table(host, wanted)
    suggested_options.adopt(draft, wanted)
    for person in others:
        seating.join(draft, person)
    draft.update(room=campaign.evening)
    storage.insert(draft.table)
    if slow:
        change_table_as(draft.table.id, host, setup.start)
    return draft.table.id
