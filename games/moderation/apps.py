from importlib import import_module

from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "games.moderation"

    def ready(self) -> None:
        from accounts import guests
        from games.moderation import blocks, cases, effects, sanctions
        from games.tables.work import jobs

        for kind in (cases.SEALED_JOB, effects.READMIT_JOB, effects.CLOSING_JOB):
            jobs.register(kind)
        guests.hand_over_hooks += [blocks.hand_over, cases.hand_over, sanctions.hand_over]
        import_module("games.moderation.api")
