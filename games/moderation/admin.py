from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.admin_base import ReadOnlyAdmin
from games.moderation.models import Appeal, Case, MergedGuest, Report, Sanction


@admin.register(Case)
class CaseAdmin(ReadOnlyAdmin[Case]):
    list_display = ("opened_at", "kind", "player", "table", "claimed_by", "closed_at")
    list_filter = ("kind", "closed_at")
    search_fields = ("player__name", "table__id")


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin[Report]):
    """Lists reports without their notes and messages.

    Only the desk knows when those may be read.
    """

    list_display = ("at", "subject", "category", "player", "reporter", "case")
    list_filter = ("subject", "category", "at")
    search_fields = ("player__name", "reporter__name")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return super().get_queryset(request).filter(case__isnull=False)


@admin.register(Sanction)
class SanctionAdmin(ReadOnlyAdmin[Sanction]):
    list_display = ("at", "kind", "player", "table", "by", "until", "undone_at")
    more_fields = ("reason", "undo_reason", "case")
    list_filter = ("kind", "at", "undone_at")
    search_fields = ("player__name", "by__name", "reason")
    view_on_site = False


@admin.register(Appeal)
class AppealAdmin(ReadOnlyAdmin[Appeal]):
    list_display = ("player", "sanction", "case", "answer")
    list_filter = ("sanction__kind",)
    search_fields = ("player__name",)


@admin.register(MergedGuest)
class MergedGuestAdmin(ReadOnlyAdmin[MergedGuest]):
    list_display = ("guest", "into")
    search_fields = ("guest__name", "into__name")
