"""Schedules the update of ratings when a rated game ends."""

from games.ratings.updates import RATING_JOB
from games.tables.domain.change import Change, NewJob
from games.tables.extensions import TableExtension


class RatingsExtension(TableExtension):
    def jobs_after(self, change: Change) -> list[NewJob]:
        counts = change.finishes_game and change.table.rated
        return [NewJob(RATING_JOB.name, change.now)] if counts else []
