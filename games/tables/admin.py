"""Read-only admin pages for tables. They hide a running game's secrets, and its activity."""

from typing import ClassVar, TypeVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from accounts.admin_base import ReadOnlyAdmin, ReadOnlyMixin
from games.tables import models

RowT = TypeVar("RowT", bound=Model)


class AfterTheGame(ReadOnlyAdmin[RowT]):
    """Lists only the rows of ended games, since even their number can be a secret in play."""

    list_filter: ClassVar[tuple[str, ...]] = ("table__game",)
    search_fields: ClassVar[tuple[str, ...]] = ("table__id",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[RowT]:
        return super().get_queryset(request).filter(table__ended_at__isnull=False)


class SeatInline(ReadOnlyMixin, admin.TabularInline[models.Seat, models.Table]):
    model = models.Seat
    fields = ("number", "owner", "controller", "resigned", "away")


class ScoreLineInline(ReadOnlyMixin, admin.TabularInline[models.ScoreLine, models.Round]):
    model = models.ScoreLine


class PlacingInline(ReadOnlyMixin, admin.TabularInline[models.Placing, models.Result]):
    model = models.Placing


@admin.register(models.Table)
class TableAdmin(ReadOnlyAdmin[models.Table]):
    list_display = ("id", "game", "status", "host", "seat_count", "created_at")
    more_fields = ("options", "clock", "visibility", "rated", "closed", "started_at", "ended_at")
    list_filter = ("game", "status", "visibility", "closed", "created_at")
    search_fields = ("id", "host__name", "seats__owner__name")
    ordering = ("-created_at",)
    inlines = (SeatInline,)


@admin.register(models.Invitation)
class InvitationAdmin(ReadOnlyAdmin[models.Invitation]):
    list_display = ("table", "player")
    list_filter = ("table__status",)
    search_fields = ("table__id", "player__name")


@admin.register(models.Step)
class StepAdmin(AfterTheGame[models.Step]):
    list_display = ("table", "number", "seat", "created_at")
    more_fields = ("body", "events")


@admin.register(models.Message)
class MessageAdmin(AfterTheGame[models.Message]):
    list_display = ("at", "table", "author", "channel", "text", "hidden")
    list_filter = ("channel", "hidden", "at")
    search_fields = ("table__id", "author__name", "text")


@admin.register(models.Note)
class NoteAdmin(AfterTheGame[models.Note]):
    list_display = ("table", "seat", "about")


@admin.register(models.Mark)
class MarkAdmin(AfterTheGame[models.Mark]):
    list_display = ("table", "seat", "square", "sign")


@admin.register(models.Visit)
class VisitAdmin(AfterTheGame[models.Visit]):
    list_display = ("table", "player", "at")


@admin.register(models.Outage)
class OutageAdmin(ReadOnlyAdmin[models.Outage]):
    list_display = ("began_at", "ended_at")
    list_filter = ("ended_at",)


@admin.register(models.Screen)
class ScreenAdmin(ReadOnlyAdmin[models.Screen]):
    list_display = ("seen_at", "table")
    list_filter = ("seen_at",)
    search_fields = ("table__id",)


@admin.register(models.Round)
class RoundAdmin(ReadOnlyAdmin[models.Round]):
    list_display = ("table", "number", "ended_at")
    more_fields = ("detail",)
    list_filter = ("table__game", "ended_at")
    search_fields = ("table__id",)
    inlines = (ScoreLineInline,)


@admin.register(models.Result)
class ResultAdmin(ReadOnlyAdmin[models.Result]):
    list_display = ("game", "table", "reason", "rated", "voided", "ended_at")
    list_filter = ("game", "rated", "voided", "ended_at")
    search_fields = ("table__id", "placings__player__name")
    inlines = (PlacingInline,)


@admin.register(models.Heartbeat)
class HeartbeatAdmin(ReadOnlyAdmin[models.Heartbeat]):
    list_display = ("at",)
