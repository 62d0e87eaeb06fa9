from django.apps import AppConfig


class SpyHubConfig(AppConfig):
    name = "spyhub"

    def ready(self) -> None:
        from games.tables.work import jobs
        from spyhub.operations.backups.automatic import DAILY_JOB
        from spyhub.operations.doctor.stores import PROBE_JOB

        jobs.register(DAILY_JOB)
        jobs.register(PROBE_JOB)
