"""Builds a replay's frames: one for each step that showed the viewer something."""

from bisect import bisect_right
from typing import Literal

from django.db.models import Min

from games import catalog
from games.engine.faults import game_code
from games.engine.match import Match
from games.engine.refusals import Conflict, Forbidden, Invalid
from games.engine.text import phrase as _
from games.engine.values import Json, Viewer
from games.tables.domain.state import TableState, place_of
from games.tables.domain.updates import events_shown
from games.tables.models import Status, Step
from games.tables.replay.checkpoints import matches_between

FRAMES_PER_PAGE = 50

# Whose view a replay shows: a seat's, a spectator's, or everyone's at once.
Perspective = int | Literal["spectator", "all"]


def perspective_for(table: TableState, player_id: int, asked: str | None) -> Perspective:
    """The perspective asked for, if allowed. Until the end, a viewer has only their own."""
    table.require_started()
    seat = table.viewer(player_id)
    own: Perspective = "spectator" if seat is None else seat
    known: tuple[Perspective, ...] = (*range(table.seat_count), "spectator", "all")
    perspective = own if asked is None else {str(each): each for each in known}.get(asked)
    if perspective is None:
        raise Invalid("unknown_view", _("“view” is a seat's number, “spectator” or “all”."))
    if table.ended:
        return perspective
    with game_code():
        allowed = catalog.listing_of(table.game).about.replays_in_play(table.options)
    if not allowed:
        detail = _("Remembering is part of this game, so its replay opens when it ends.")
        raise Conflict("not_finished", detail)
    if perspective != own:
        raise Forbidden("not_your_view", _("Until the game ends, you have only your own view."))
    return perspective


def page_of(table: TableState, perspective: Perspective, move: int, step: int | None) -> Json:
    """The page that holds a move or, given a step of the record, the last move up to it."""
    steps = _steps_seen(table, perspective)
    if step is not None:
        # Step numbers count secret moves too, so they are given out only after the end.
        table.require_status(Status.FINISHED, Status.ABANDONED)
        move = bisect_right(steps, step)
    move = min(max(move, 1), len(steps))
    skipped = (move - 1) // FRAMES_PER_PAGE * FRAMES_PER_PAGE
    frames = _frames(table, perspective, steps[skipped : skipped + FRAMES_PER_PAGE])
    items = [{"move": number} | frame for number, frame in enumerate(frames, start=skipped + 1)]
    return {"view": str(perspective), "moves": len(steps), "move": move, "items": items}


def _viewer(perspective: Perspective) -> Viewer:
    return perspective if isinstance(perspective, int) else None


def _steps_seen(table: TableState, perspective: Perspective) -> list[int]:
    """The steps that moved the viewer's cursor on."""
    cursor = "cursors" if perspective == "all" else f"cursors__{place_of(_viewer(perspective))}"
    steps = Step.objects.filter(table=table.id, number__lte=table.step_count)
    firsts = steps.values(cursor).annotate(first=Min("number"))
    return sorted(firsts.values_list("first", flat=True))


def _frames(table: TableState, perspective: Perspective, numbers: list[int]) -> list[Json]:
    rows = Step.objects.filter(table=table.id, number__in=numbers)
    stored = {row.number: row for row in rows.only("number", "events", "cursors")}
    return [
        _frame(match, stored[number], perspective) | ({"step": number} if table.ended else {})
        for number, match in matches_between(table, numbers[0], numbers[-1])
        if number in stored
    ]


def _frame(match: Match, step: Step, perspective: Perspective) -> Json:
    viewer, outcome = _viewer(perspective), match.outcome()
    view = match.view(viewer)
    frame = {
        "cursor": step.cursors[place_of(viewer)],
        "events": events_shown(step.events, viewer, 0),
        "view": view,
        "resigned": list(match.leavers),
        "away": list(match.away),
        "result": outcome and outcome.as_json(),
    }
    if perspective != "all":
        return frame
    events = [
        {"n": event["numbers"][0], "type": event["type"], **event["data"]}
        | {"audience": event["audience"]}
        for event in step.events
    ]
    secrets = [
        {key: value for key, value in match.view(seat).items() if value != view.get(key)}
        for seat in range(match.seats)
    ]
    return frame | {"events": events, "secrets": secrets}
