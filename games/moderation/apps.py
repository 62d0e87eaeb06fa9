from importlib import import_module

from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "games.moderation"

    def ready(self) -> None:
        from accounts import guests
        from games.moderation import blocks, cases, deleting, effects, handover, sanctions
        from games.tables.work import jobs

        for kind in (
            cases.SEALED_JOB,
            effects.READMIT_JOB,
            effects.CLOSING_JOB,
            deleting.SESSIONS_JOB,
        ):
            jobs.register(kind)
        guests.hand_over_hooks += (each.hand_over for each in (blocks, cases, sanctions, handover))
        guests.hand_over_hooks.append(deleting.note_merge)
        import_module("games.moderation.api")
