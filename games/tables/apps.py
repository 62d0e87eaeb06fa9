from django.apps import AppConfig
from django.conf import settings


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from accounts import guests
        from games.tables import extra_games
        from games.tables.handover import hand_over
        from games.tables.work import bot_turns, jobs, timers, upkeep

        extra_games.register_all(settings.EXTRA_GAMES)
        guests.hand_over_hooks.append(hand_over)
        for kind in (
            *(timers.TIMER_JOB, bot_turns.BOT_JOB),
            *(upkeep.PLAN_JOB, upkeep.DOWNTIME_JOB, upkeep.IDLE_HOST_JOB, upkeep.TIDY_JOB),
        ):
            jobs.register(kind)
