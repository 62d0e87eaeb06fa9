"""Plays Ambassadors by role at a stored table."""

from django.utils import timezone

from games.tables import storage
from games.tables.commands import moves
from games.tables.domain.inputs import Action
from games.tables.services.writer import change_table_as
from tests.games.rules.ambassadors.script import Script


class AmbassadorsTable(Script):
    def __init__(self, table_id, clock, visitors=()):
        self.table_id, self.clock, self.visitors = table_id, clock, visitors

    def __getitem__(self, seat):
        return self.visitors[seat]

    @property
    def table(self):
        return storage.load(self.table_id)

    @property
    def match(self):
        return self.table.match

    @property
    def seconds_left(self):
        return (self.table.timer_due_at - timezone.now()).total_seconds()

    def move(self, seat, choice):
        table = self.table
        key = table.match.prompts(seat)[0].key
        action = Action(id=f"m{table.step_count}", prompt=key, choice=[str(choice)])
        change_table_as(table.id, table.seats[seat].holder, moves.move, action)

    def expire(self):
        """Waits for the nearest deadline."""
        self.clock.run(self.seconds_left)

    def walk_away(self):
        while not self.table.ended:
            self.expire()
