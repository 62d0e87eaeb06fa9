from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from accounts import guests
        from games.tables.handover import hand_over
        from games.tables.work import bot_turns, invitation_mail, jobs, timers

        guests.hand_over_hooks.append(hand_over)
        for kind in (timers.TIMER_JOB, bot_turns.BOT_JOB, invitation_mail.INVITATION_JOB):
            jobs.register(kind)
