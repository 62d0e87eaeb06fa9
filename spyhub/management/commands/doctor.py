from typing import Any

from django.core.management import BaseCommand, CommandError

from spyhub.operations.doctor import network_checks, service_checks
from spyhub.operations.doctor.errors import CheckFailed

_CHECKS = {
    "Database": service_checks.database,
    "Redis": service_checks.redis,
    "Worker": service_checks.worker,
    "Mail": network_checks.mail,
    "Public URL": network_checks.public_url,
}


class Command(BaseCommand):
    help = "Check the database, Redis, worker, mail and public URL, and say how to mend each."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        failed = []
        for name, check in _CHECKS.items():
            try:
                self.stdout.write(f"ok    {name}: {check()}")
            except CheckFailed as fault:
                failed.append(name)
                self.stdout.write(f"FAIL  {name}: {fault}\n      {fault.remedy}")
            self.stdout.flush()
        if failed:
            raise CommandError(f"to be mended: {', '.join(failed)}.")
