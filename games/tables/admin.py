"""Read-only, and by an allow-list of fields, so that staff cannot see into a running game."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.tables.models import Placing, Result, Round, ScoreLine, Seat, Table


class ReadOnly:
    """Rows that only the write path may change."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class SeatInline(ReadOnly, admin.TabularInline[Seat, Table]):
    model = Seat
    fields = ("number", "owner", "controller", "resigned")


class ScoreLineInline(ReadOnly, admin.TabularInline[ScoreLine, Round]):
    model = ScoreLine


class PlacingInline(ReadOnly, admin.TabularInline[Placing, Result]):
    model = Placing


@admin.register(Table)
class TableAdmin(ReadOnly, admin.ModelAdmin[Table]):
    list_display = ("id", "game", "status", "host", "seat_count", "created_at")
    list_filter = ("game", "status", "visibility")
    search_fields = ("id", "host__name")
    fields = (*list_display, "options", "clock", "visibility", "rated", "started_at", "ended_at")
    inlines = (SeatInline,)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django allows a filter on any column, so `?seed__startswith=` would spell out a seed."""
        return lookup.removesuffix("__exact") in self.list_filter


@admin.register(Round)
class RoundAdmin(ReadOnly, admin.ModelAdmin[Round]):
    list_display = ("table", "number", "ended_at")
    search_fields = ("table__id",)
    inlines = (ScoreLineInline,)


@admin.register(Result)
class ResultAdmin(ReadOnly, admin.ModelAdmin[Result]):
    list_display = ("game", "table", "reason", "rated", "ended_at")
    list_filter = ("game", "rated")
    inlines = (PlacingInline,)
