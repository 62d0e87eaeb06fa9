from django.contrib import admin

from accounts.admin_base import Viewer
from games.notifications.models import Notice


@admin.register(Notice)
class NoticeAdmin(Viewer[Notice]):
    list_display = ("at", "player", "text", "read")
    list_filter = ("read", "at")
    search_fields = ("player__name",)
