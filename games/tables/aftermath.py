"""What follows from any change to a table, within the same transaction."""

from games.tables import hooks, slow_clocks
from games.tables.change import Change
from games.tables.commands import adjourning, hosting, planning


def work_out_again(change: Change) -> None:
    """Call it before someone's hours change, to charge the past by the old ones, and after."""
    slow_clocks.follow(change, afresh=True)
    planning.follow(change, afresh=True)


def follow(change: Change) -> None:
    if change.steps:
        adjourning.follow(change)
        slow_clocks.follow(change)
        planning.follow(change)
    if not change.before.started:
        hosting.follow(change)
    for follower in hooks.followers:
        change.follow_ups += follower(change)
