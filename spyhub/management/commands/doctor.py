from typing import Any

from django.core.management import BaseCommand, CommandError

from spyhub.operations.doctor import outside, stores
from spyhub.operations.doctor.findings import Fault

_CHECKS = {
    "Database": stores.database,
    "Redis": stores.redis,
    "Worker": stores.worker,
    "Mail": outside.mail,
    "Public URL": outside.public_url,
}


class Command(BaseCommand):
    help = "Check the database, Redis, worker, mail and public URL, and say how to mend each."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        failed = []
        for name, check in _CHECKS.items():
            try:
                self.stdout.write(f"ok    {name}: {check()}")
            except Fault as fault:
                failed.append(name)
                self.stdout.write(f"FAIL  {name}: {fault}\n      {fault.remedy}")
            self.stdout.flush()
        if failed:
            raise CommandError(f"to be mended: {', '.join(failed)}.")
