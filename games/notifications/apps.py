from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        # Connects the receivers that end a push subscription with its login.
        from games.notifications import inbox, subscriptions  # noqa: F401
