"""Opening a table, changing its settings, and starting it."""

import secrets
from dataclasses import replace
from typing import Any

from django.utils import timezone
from pydantic import ValidationError

from games import catalog
from games.common import serialization
from games.common.person import Person
from games.engine.chance import commitment_to
from games.engine.refusals import Conflict, Invalid
from games.engine.rules import Rules
from games.engine.text import phrase as _
from games.engine.values import Json
from games.tables import extensions
from games.tables.commands import seating, suggested_options
from games.tables.domain import clocks
from games.tables.domain.change import Change
from games.tables.domain.inputs import NewTable, TableSettings
from games.tables.domain.state import TableState
from games.tables.ids import new_id
from games.tables.models import Status, Visibility
from games.tables.queries import permissions


def draft_table(host: Person, wanted: NewTable) -> Change:
    """A table that is not stored yet, with its host seated unless they asked not to be."""
    rules = catalog.listing_of(wanted.game).rules
    clock = "live" if wanted.clock is None else wanted.clock
    clocks.check_clock(clock, rules)
    permissions.require_may_play(host)
    seed = secrets.token_hex(32)
    table = TableState(
        id=new_id(),
        game=rules.game,
        rules_version=rules.version,
        host=host,
        seat_count=wanted.seats,
        options=_checked_options(rules, wanted.options or {}),
        clock=clock,
        visibility=wanted.visibility or Visibility.LINK.value,
        rated=wanted.rated is not False,
        room=wanted.room,
        competition_id=wanted.competition or None,
        seed=seed,
        commitment=commitment_to(seed),
        created_at=timezone.now(),
    )
    table = replace(table, options=_with_fixed_options(table, table.options, wanted.options or {}))
    _check_seats(wanted.seats, table.seat_counts)
    draft = Change(table, table.created_at)
    if wanted.sit:
        seating.join(draft, host)
    return draft


def configure(change: Change, person: Person, wanted: TableSettings) -> None:
    """Lets the host change the seats, options, clock and other settings before the start."""
    table = change.table
    table.require_host(person)
    table.require_status(Status.OPEN)
    options = _checked_options(table.rules, table.options | (wanted.options or {}))
    options = _with_fixed_options(table, options, wanted.options or {})
    counts = replace(table, options=options).seat_counts
    # An option may need a seat more or less, as a human moderator does.
    nearest = min(max(table.seat_count, counts[0]), counts[-1])
    seat_count = nearest if wanted.seats is None else wanted.seats
    _check_seats(seat_count, counts)
    if seat_count < len(table.seats):
        detail = _("%(count)s seats are taken. Free one first.", count=len(table.seats))
        raise Conflict("seats_taken", detail)
    clock = table.clock if wanted.clock is None else wanted.clock
    clocks.check_clock(clock, table.rules)
    if wanted.timers is not None:
        clock = {
            **(clock if isinstance(clock, dict) else table.rules.live_seconds),
            **wanted.timers,
        }
        clocks.check_clock(clock, table.rules)
    _resize(change, seat_count)
    suggested_options.release(change, wanted.options or {})
    change.update(
        options=options,
        clock=clock,
        visibility=wanted.visibility or table.visibility,
        rated=table.rated if wanted.rated is None else wanted.rated,
        room=table.room if wanted.room is None else wanted.room,
    )


def _resize(change: Change, seat_count: int) -> None:
    seats = change.table.seats
    if any(seat.number >= seat_count for seat in seats):
        seats = tuple(replace(seat, number=number) for number, seat in enumerate(seats))
    change.update(seat_count=seat_count, seats=seats)


def start(change: Change, person: Person, entropy: str = "") -> None:
    """Lets the host start the game. It is rated only if every seat is a member's."""
    change.table.require_host(person)
    change.table.require_status(Status.OPEN)
    # A room grew to fit those who came, so it shrinks again if some have gone.
    if change.table.room and len(change.table.seats) in change.table.seat_counts:
        _resize(change, len(change.table.seats))
        suggested_options.renew(change)
    table = change.table
    if len(table.seats) < table.seat_count:
        detail = _(
            "Only %(taken)s of the %(seats)s seats are taken.",
            taken=len(table.seats),
            seats=table.seat_count,
        )
        raise Conflict("seats_free", detail)
    # A competition's options or roster may have changed since the players sat down.
    change.update(options=table.options | extensions.fixed_options(table))
    _check_seats(table.seat_count, change.table.seat_counts)
    for seat in table.seats:
        extensions.check_seat(table, seat.owner)
    members_only = not any(seat.owner.is_bot or seat.owner.is_guest for seat in table.seats)
    change.update(
        entropy=[*(seat.entropy for seat in table.seats), entropy],
        rated=table.rated and members_only,
    )
    change.start()


def _with_fixed_options(table: TableState, options: Json, asked_for: Json) -> Json:
    """Adds the options that a competition fixes, and refuses a request to change one."""
    fixed = extensions.fixed_options(table)
    for name, value in asked_for.items():
        if fixed.get(name, value) != value:
            raise Invalid("fixed_option", _("The organisers have fixed “%(name)s”.", name=name))
    return options | fixed


def _checked_options(rules: Rules[Any, Any], given: Json) -> Json:
    try:
        options = rules.options_type.model_validate(given)
    except ValidationError as error:
        raise serialization.validation_refusal(error.errors()[0], "options") from error
    checked: Json = options.model_dump(mode="json")
    return checked


def _check_seats(seats: int, counts: range) -> None:
    if seats not in counts:
        detail = _("This game has %(least)s to %(most)s seats.", least=counts[0], most=counts[-1])
        raise Invalid("bad_seats", detail)
