from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from games.tables.work.sweeper import Sweeper
from spyhub.migrating import migrate

_THREADS = 12


class Command(BaseCommand):
    help = "Run timers, bots and mail on Celery. Any number of workers may run."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("a worker needs REDIS_URL. Without it, `serve` does all the work.")
        from spyhub.celery import app

        migrate()
        connection.close()
        self.stdout.write("The SpyHub worker is running  (Ctrl+C stops it)")
        self.stdout.flush()
        with Sweeper().ticking():
            app.worker_main(
                [
                    *("--quiet", "worker", "--pool=threads", f"--concurrency={_THREADS}"),
                    *("--without-gossip", "--without-mingle", "--without-heartbeat"),
                ]
            )
