"""What follows from any change to a table, within the same transaction."""

from games.tables import extensions
from games.tables.commands import clock_votes, idle_hosts, queued_moves, slow_clocks
from games.tables.domain.change import Change


def recompute_deadlines(change: Change) -> None:
    """Call it before someone's hours change, to charge the past by the old ones, and after."""
    slow_clocks.update_deadlines(change, afresh=True)
    queued_moves.update_plans(change, afresh=True)


def apply(change: Change) -> None:
    if change.steps:
        clock_votes.apply_clock_votes(change)
        slow_clocks.update_deadlines(change)
        queued_moves.update_plans(change)
    if not change.before.started:
        idle_hosts.schedule_idle_check(change)
    change.follow_ups += extensions.jobs_after(change)
