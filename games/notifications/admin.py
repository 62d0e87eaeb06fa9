from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.admin_base import ReadOnlyAdmin
from games.notifications.models import Alert, Notice, PushSubscription


@admin.register(Alert)
class AlertAdmin(ReadOnlyAdmin[Alert]):
    list_display = ("at", "player", "kind", "text")
    list_filter = ("kind", "at")
    search_fields = ("player__name",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Alert]:
        """Hides alerts about turns. A turn with no alert was forced, which gives away a hand."""
        of_turns = (Alert.Kind.TURN, Alert.Kind.REMINDER)
        return super().get_queryset(request).exclude(kind__in=of_turns)


@admin.register(PushSubscription)
class PushSubscriptionAdmin(ReadOnlyAdmin[PushSubscription]):
    list_display = ("player", "created_at")
    list_filter = ("created_at",)
    search_fields = ("player__name",)


@admin.register(Notice)
class NoticeAdmin(ReadOnlyAdmin[Notice]):
    list_display = ("at", "player", "text", "read")
    list_filter = ("read", "at")
    search_fields = ("player__name",)
