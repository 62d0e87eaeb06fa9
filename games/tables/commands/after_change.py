"""What follows from any change to a table, within the same transaction."""

from games.tables import extensions
from games.tables.commands import (
    clock_votes,
    idle_hosts,
    queued_moves,
    slow_clocks,
    suggested_options,
)
from games.tables.domain.change import Change


def recompute_deadlines(change: Change) -> None:
    """Works out the slow deadlines and the times of forced moves again.

    Call it before someone's sleeping hours change, so that the time already spent is counted by the
    old hours, and again afterwards.
    """
    slow_clocks.update_deadlines(change, force=True)
    queued_moves.update_plans(change, force=True)


def apply(change: Change) -> None:
    """Updates clock votes, deadlines, queued moves, options and jobs, after every command."""
    if change.steps:
        clock_votes.apply_clock_votes(change)
        slow_clocks.update_deadlines(change)
        queued_moves.update_plans(change)
    if not change.before.started:
        suggested_options.renew(change)
        idle_hosts.schedule_idle_check(change)
    change.follow_ups += extensions.jobs_after(change)
