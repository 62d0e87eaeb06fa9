from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        from games.notifications.inbox import MAIL_JOB
        from games.tables.work import jobs

        jobs.register(MAIL_JOB)
