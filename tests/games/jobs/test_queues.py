"""No queue starves another, and no request runs a job."""

from threading import Event

from games.jobs import sweeper
from games.jobs.kinds import Queue, kinds_by_name
from games.jobs.models import Job
from games.jobs.threads import QueueThreads
from spyhub.celery import app
from tests.support.playing import run_due_jobs


def test_each_kind_has_a_named_task_on_its_own_queue(db, settings):
    settings.REDIS_URL = "redis://127.0.0.1/0"
    queues = {}
    for kind in kinds_by_name().values():
        assert kind.task_name in app.tasks
        queues[kind.name] = app.amqp.router.route({}, kind.task_name)["queue"].name
    assert len({queues[name] for name in ("timer", "moderator", "bots", "rating", "email")}) == 5


def test_a_queue_that_hangs_holds_up_no_other():
    threads, hang, ran = QueueThreads(), Event(), Event()
    for _mail in range(100):
        threads.submit(Queue.MAIL, hang.wait)
    threads.submit(Queue.TIMERS, ran.set)
    try:
        assert ran.wait(30)
    finally:
        hang.set()
        threads.stop()


def test_a_backlog_on_one_queue_hides_no_timer_from_the_sweep(seated, member, clock, monkeypatch):
    monkeypatch.setattr(sweeper, "_MAX_PER_SWEEP", 2)
    ada, *_others = seated()
    for _friend in range(3):
        ada.do("invitations", name=member().name)
    clock.skip(62)
    rescued = []
    sweeper.Sweeper(rescue=rescued.append).sweep()
    assert [ticket.kind for ticket in rescued] == ["invitation", "invitation", "timer"]


def test_the_moderators_steps_and_the_players_timers_are_different_jobs(
    ambassadors_table, clock, bot_pauses
):
    ambassadors_table()
    kinds = set()
    for _moment in range(12):
        kinds |= set(Job.objects.values_list("kind", flat=True))
        clock.run(10)
    assert kinds == {"timer", "moderator"}


def test_reading_ratings_runs_no_job(seated, clock, monkeypatch):
    monkeypatch.setattr("games.jobs.queue._LONGEST_WAIT_SECONDS", 0.05)
    ada, ben = seated(2, game="infiltration")
    ben.do("resign")
    assert ada.read(f"/players/{ada.name}")["ratings"] == {}
    run_due_jobs()
    assert ada.read(f"/players/{ada.name}")["ratings"]["infiltration"]["games"] == 1
