from threading import Event
from typing import Any

from celery import signals
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from games.jobs.celery_pool import worker_threads
from games.jobs.dispatch import LocalRunner
from games.jobs.sweeper import Sweeper
from spyhub.operations.migrating import migrate


class Command(BaseCommand):
    help = "Run every queue of jobs on Celery. Any number of workers may run."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("a worker needs REDIS_URL. Without it, `serve` does all the work.")
        from spyhub.celery import app

        migrate()
        connection.close()
        asked_to_stop = Event()
        signals.worker_ready.connect(self._greet)
        signals.worker_shutting_down.connect(lambda **_: asked_to_stop.set(), weak=False)
        with Sweeper(rescue=LocalRunner(worker_threads).begin).running():
            app.worker_main(
                [
                    *("--quiet", "worker"),
                    *("--without-gossip", "--without-mingle", "--without-heartbeat"),
                ]
            )
        # `worker_main` returns alike after a crash, which a supervisor must be able to tell.
        if not asked_to_stop.is_set():
            raise CommandError("the worker has failed. The lines above say why.")

    def _greet(self, **signal: Any) -> None:
        self.stdout.write("The SpyHub worker is running  (Ctrl+C stops it)")
        self.stdout.flush()
