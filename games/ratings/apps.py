from importlib import import_module

from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "games.ratings"

    def ready(self) -> None:
        from games.ratings.applying import RATING_JOB
        from games.ratings.rebuilding import REBUILD_JOB
        from games.tables import hooks
        from games.tables.work import jobs

        jobs.register(RATING_JOB)
        jobs.register(REBUILD_JOB)
        hooks.result_jobs[RATING_JOB.name] = lambda table: table.rated
        import_module("games.ratings.api")
