"""What follows from any change to a running game, within the same transaction."""

from games.tables import hooks, slow_clocks
from games.tables.change import Change
from games.tables.commands import adjourning, planning


def follow(change: Change) -> None:
    if change.steps:
        adjourning.follow(change)
        planning.follow(change)
        slow_clocks.follow(change)
    for follower in hooks.followers:
        change.follow_ups += follower(change)
