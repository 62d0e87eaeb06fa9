from django.contrib import admin

from accounts.admin_base import ReadOnlyAdmin
from games.ratings import models


@admin.register(models.Rating)
class RatingAdmin(ReadOnlyAdmin[models.Rating]):
    list_display = ("player", "game", "mu", "sigma", "games", "played_at")
    list_filter = ("game", "played_at")
    search_fields = ("player__name",)


@admin.register(models.RatingChange)
class RatingChangeAdmin(ReadOnlyAdmin[models.RatingChange]):
    list_display = ("result", "rating__player", "number", "before", "after")
    list_filter = ("rating__game",)
    search_fields = ("rating__player__name",)


@admin.register(models.Counted)
class CountedAdmin(ReadOnlyAdmin[models.Counted]):
    list_display = ("id", "result")
    list_filter = ("result__game",)
    search_fields = ("result__table__id",)


@admin.register(models.SideRecord)
class SideRecordAdmin(ReadOnlyAdmin[models.SideRecord]):
    list_display = ("game", "lineup", "games", "first_side_wins")
    list_filter = ("game",)
    search_fields = ("lineup",)


@admin.register(models.Board)
class BoardAdmin(ReadOnlyAdmin[models.Board]):
    list_display = ("name", "size")
    search_fields = ("name",)


@admin.register(models.Standing)
class StandingAdmin(ReadOnlyAdmin[models.Standing]):
    list_display = ("board", "player", "score", "games", "provisional")
    list_filter = ("provisional",)
    search_fields = ("board__name", "player__name")
