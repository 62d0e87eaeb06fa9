"""Turns a table into the JSON that a client sees. Every table sent goes through here.

Nothing here makes a query.
"""

from dataclasses import asdict

from games import catalog
from games.common import serialization
from games.common.serialization import timestamp
from games.engine.faults import game_code
from games.engine.values import Json, Viewer
from games.tables.domain import clocks
from games.tables.domain.inputs import COMPETITION_KEY
from games.tables.domain.state import SeatState, TableState
from games.tables.domain.updates import ChatLine
from games.tables.models import Status


def table_for(table: TableState, player_id: int | None) -> Json:
    """The table as this player may see it. Raises a GameFault if its game cannot be shown."""
    viewer, hosting = table.viewer(player_id), table.host.id == player_id
    with game_code():
        return shared_json(table) | own_json(table, viewer, hosting=hosting)


def faulty_table_for(table: TableState, player_id: int | None) -> Json:
    """The table as `table_for` gives it, but with nothing that needs the game's own code."""
    viewer = table.viewer(player_id)
    return _settings_json(table) | {
        "status": Status.PAUSED.value if table.status == Status.PLAYING else table.status,
        "faulty": True,
        "hosting": table.host.id == player_id,
        "seat": viewer,
        "cursor": table.cursor(viewer),
        "prompts": [],
        "view": {},
        "drafts": {},
        "plays_forced": False,
        **dict.fromkeys(("deadline", "timer", "result", "coming", "queued")),
    }


def own_json(table: TableState, viewer: Viewer, *, hosting: bool) -> Json:
    """The fields that differ from one viewer to another."""
    return {
        "hosting": hosting,
        "seat": viewer,
        "cursor": table.cursor(viewer),
        "prompts": _prompts_json(table, viewer),
        **_queued_move_json(table, viewer),
        "view": table.match.view(viewer) if table.started else {},
    }


def shared_json(table: TableState) -> Json:
    """The fields that are the same for every viewer.

    They include no version or time of change, which would betray a secret move.
    """
    outcome = table.match.outcome() if table.started else None
    result = outcome.as_json() if outcome else None
    shown = {**_settings_json(table), **_timer_json(table), "result": result}
    return shown | _waiting_room_json(table) if table.status == Status.OPEN else shown


def _settings_json(table: TableState) -> Json:
    host_seat = table.seat_of(table.host.id)
    return {
        "id": table.id,
        "game": table.game,
        "status": table.status,
        "seats": table.seat_count,
        "options": table.options,
        "clock": table.clock,
        "visibility": table.visibility,
        "rated": table.rated,
        "room": table.room,
        COMPETITION_KEY: table.competition_id,
        "bot_speed": table.bot_speed,
        "closed": table.closed,
        "faulty": table.faulty,
        "chat_edits": table.chat_edits,
        "host": {
            "name": host_seat.name if host_seat else table.host.name,
            "seat": host_seat.number if host_seat else None,
        },
        "players": [player_json(seat) | {"portrait": seat.portrait} for seat in table.seats],
        "asking": [seat.number for seat in table.seats if seat.pause_vote],
        "slow": not clocks.is_live(table),
        "meet_at": timestamp(table.meet_at),
        "commitment": table.commitment,
        "rematch": table.rematch_id,
    }


def _waiting_room_json(table: TableState) -> Json:
    """The fields that only an open table has, for its waiting room."""
    about = catalog.listing_of(table.game).about
    # A room starts with whoever is there.
    present = len(table.seats)
    seats = present if table.room and present in table.seat_counts else table.seat_count
    return {
        "estimate": asdict(about.estimate(seats, table.options)),
        "preview": about.preview(seats, table.options) if about.preview else None,
        "seat_counts": list(table.seat_counts),
        "has_space": table.has_space,
    }


def player_json(seat: SeatState) -> Json:
    """A seat's player, as a game's record lists them. A table adds their portrait."""
    return {
        "seat": seat.number,
        "name": seat.name,
        "bot": seat.bot_plays,
        "level": seat.bot_level or None,
        "away": seat.away or None,
        "wants_clock": seat.wants_clock or None,
        "guest": seat.owner.is_guest,
        "resigned": seat.resigned,
    }


def _prompts_json(table: TableState, viewer: Viewer) -> list[Json]:
    if table.status != Status.PLAYING or viewer is None or table.seats[viewer].bot_plays:
        return []
    return [prompt.as_json() for prompt in table.match.prompts(viewer)]


def _queued_move_json(table: TableState, viewer: Viewer) -> Json:
    seat = next((seat for seat in table.seats if seat.number == viewer), None)
    coming, plan = (table.coming_prompt(seat), seat.plan) if seat else (None, {})
    return {
        "coming": coming and coming.as_json(),
        "queued": {"type": plan["type"], "choice": plan["choice"]} if "choice" in plan else None,
        "drafts": plan.get("drafts", {}),
        "plays_forced": seat is not None and seat.plays_forced,
    }


def _timer_json(table: TableState) -> Json:
    timers = table.match.timers() if table.status == Status.PLAYING else ()
    timer = next((timer for timer in timers if timer.key in table.deadlines), None)
    if timer is None:
        return {"deadline": None, "timer": None}
    seconds = clocks.seconds_for(timer, table, table.match)
    deadline = timestamp(table.moment_of(table.deadlines[timer.key]))
    return {"deadline": deadline, "timer": {"name": timer.name, "seconds": seconds}}


def line_json(line: ChatLine) -> Json:
    return {
        "id": line.uid,
        "seat": line.seat,
        "name": line.name,
        "portrait": line.portrait,
        "guest": line.guest,
        "text": line.text,
        "channel": line.channel,
        "at": serialization.timestamp(line.at),
    }
