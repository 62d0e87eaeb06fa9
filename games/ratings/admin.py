from django.contrib import admin

from games.ratings.models import Rating, SideRecord
from games.tables.admin import ReadOnly


@admin.register(Rating)
class RatingAdmin(ReadOnly, admin.ModelAdmin[Rating]):
    list_display = ("player", "game", "mu", "sigma", "games")
    list_filter = ("game",)
    search_fields = ("player__name",)


@admin.register(SideRecord)
class SideRecordAdmin(ReadOnly, admin.ModelAdmin[SideRecord]):
    list_display = ("game", "lineup", "games", "first_side_wins")
