"""Moves a stored table on without HTTP, and lets time pass."""

from contextlib import contextmanager
from datetime import timedelta
from random import Random

from django.utils import timezone

from games.jobs import runner
from games.jobs.models import Job
from games.tables import storage
from games.tables.commands import moves
from games.tables.domain.inputs import Action
from games.tables.models import Heartbeat, Invitation, Message, Seat, Step, Table
from games.tables.services import heartbeat
from games.tables.services.writer import change_table_as


def run_due_jobs():
    """Does what a worker would, until nothing is due."""
    while job := Job.objects.filter(due_at__lte=timezone.now()).order_by("due_at").first():
        runner.run(job.scope, job.kind, job.subject)
        assert not Job.objects.filter(attempts__gt=0), f"the {job.kind} job failed"


def awaited_move(table):
    """A person who has a prompt and a legal answer to it, or None."""
    for seat in table.people:
        for prompt in table.match.prompts(seat.number):
            choice = list(prompt.offered[: prompt.choose])
            return seat.holder, Action(id=f"s{table.step_count}", prompt=prompt.key, choice=choice)
    return None


def random_move(table):
    """Returns a person and a random legal move, or None. First choices alone can race for ever."""
    random = Random(table.step_count)
    asked = [(seat, prompt) for seat in table.people for prompt in table.match.prompts(seat.number)]
    if not asked:
        return None
    seat, prompt = random.choice(asked)
    choice = random.sample(prompt.offered, prompt.choose)
    return seat.holder, Action(id=f"s{table.step_count}", prompt=prompt.key, choice=choice)


def play_on(table_id, count=None, clock=None, choose=awaited_move):
    """Makes that many people's moves, or plays to the end. A clock waits out timers and paces."""
    table = storage.load(table_id)
    while not table.ended and count != 0:
        if clock:
            clock.run(max(1, table.options.get("pace", 0)))
            table = storage.load(table_id)
        if move := choose(table):
            table = change_table_as(table_id, move[0], moves.move, move[1]).table
            count = count and count - 1
        elif not clock:
            run_due_jobs()
            before, table = table, storage.load(table_id)
            assert table.version > before.version, "the game is stuck"
    return table


@contextmanager
def nothing_changes():
    """Fails if the block changes any row of a table or any job."""

    def rows():
        models = (Table, Seat, Step, Message, Invitation, Job)
        return [list(model.objects.order_by("pk").values()) for model in models]

    before = rows()
    yield
    assert rows() == before


class Clock:
    """Time that stands still until it is moved."""

    def __init__(self, traveller):
        self._traveller = traveller
        heartbeat.beat()

    @property
    def now(self):
        return timezone.now()

    def skip(self, seconds):
        """Moves time on with the site up, and runs no job."""
        self._traveller.shift(timedelta(seconds=seconds))
        Heartbeat.objects.update(at=timezone.now())

    def run(self, seconds):
        """Moves time on, and then runs the jobs that are due."""
        self.skip(seconds)
        run_due_jobs()

    def outage(self, seconds):
        """Moves time on as if every server were down."""
        self._traveller.shift(timedelta(seconds=seconds))
