from threading import Event
from typing import Any

from celery import signals
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from games.tables.work.dispatch import job_threads
from games.tables.work.sweeper import Sweeper
from spyhub.operations.migrating import migrate

_THREADS = 12


class Command(BaseCommand):
    help = "Run timers, bots and mail on Celery. Any number of workers may run."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("a worker needs REDIS_URL. Without it, `serve` does all the work.")
        from spyhub.celery import app

        migrate()
        connection.close()
        asked_to_stop = Event()
        signals.worker_ready.connect(self._greet)
        signals.worker_shutting_down.connect(lambda **_: asked_to_stop.set(), weak=False)
        with job_threads() as begin, Sweeper(rescue=begin).ticking():
            app.worker_main(
                [
                    *("--quiet", "worker", "--pool=threads", f"--concurrency={_THREADS}"),
                    *("--without-gossip", "--without-mingle", "--without-heartbeat"),
                ]
            )
        # `worker_main` returns alike after a crash, which a supervisor must be able to tell.
        if not asked_to_stop.is_set():
            raise CommandError("the worker has failed. The lines above say why.")

    def _greet(self, **signal: Any) -> None:
        self.stdout.write("The SpyHub worker is running  (Ctrl+C stops it)")
        self.stdout.flush()
