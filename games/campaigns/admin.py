"""No invitation or key is shown, since each admits whoever holds it."""

from django.contrib import admin

from accounts.admin_base import Viewer
from games.campaigns import models


@admin.register(models.Campaign)
class CampaignAdmin(Viewer[models.Campaign]):
    list_display = ("name", "stage", "public", "evening", "created_at")
    more_fields = ("games", "best", "starts_on", "ends_on", "closed_at")
    list_filter = ("stage", "public", "evening", "created_at")
    search_fields = ("id", "name", "members__player__name")
    ordering = ("-created_at",)
    view_on_site = False


@admin.register(models.Member)
class MemberAdmin(Viewer[models.Member]):
    list_display = ("nickname", "player", "campaign", "organiser", "state")
    list_filter = ("organiser", "state")
    search_fields = ("campaign__name", "player__name", "nickname")


@admin.register(models.Night)
class NightAdmin(Viewer[models.Night]):
    list_display = ("starts_at", "campaign", "place", "cancelled", "fixtures")
    list_filter = ("cancelled", "fixtures", "starts_at")
    search_fields = ("campaign__name", "place")
    view_on_site = False


@admin.register(models.Reply)
class ReplyAdmin(Viewer[models.Reply]):
    list_display = ("night", "member", "answer")
    list_filter = ("answer",)
    search_fields = ("night__campaign__name", "member__player__name")


@admin.register(models.Match)
class MatchAdmin(Viewer[models.Match]):
    list_display = ("game", "campaign", "night", "table")
    more_fields = ("seating", "report", "reporter")
    list_filter = ("game",)
    search_fields = ("campaign__name", "table__id")
    view_on_site = False


@admin.register(models.LedgerLine)
class LedgerLineAdmin(Viewer[models.LedgerLine]):
    list_display = ("match", "number", "author", "reason", "written_at")
    more_fields = ("placings", "witness")
    list_filter = ("written_at",)
    search_fields = ("match__campaign__name", "reason")


@admin.register(models.Scorepad)
class ScorepadAdmin(Viewer[models.Scorepad]):
    list_display = ("game", "names", "keeper", "created_at")
    more_fields = ("options", "rounds", "match")
    list_filter = ("game", "created_at")
    search_fields = ("keeper__name",)
    ordering = ("-created_at",)
