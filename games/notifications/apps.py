from importlib import import_module

from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        from accounts import guests
        from games.notifications import (
            account_mail,
            agreements,
            alerts,
            faults,
            full_tables,
            handover,
            invitations,
            meetings,
            turns,
        )
        from games.tables import hooks
        from games.tables.work import jobs

        for kind in (
            *alerts.DELIVERY_JOBS.values(),
            *(account_mail.CONFIRMATION_JOB, account_mail.RESET_JOB),
            *(turns.TURNS_JOB, meetings.MEETING_JOB, invitations.INVITATION_JOB, faults.FAULT_JOB),
            *(full_tables.FULL_TABLE_JOB, agreements.REQUEST_JOB),
        ):
            jobs.register(kind)
        hooks.followers += (each.follow for each in (turns, meetings, agreements, full_tables))
        guests.hand_over_hooks.append(handover.hand_over)
        import_module("games.notifications.api")
