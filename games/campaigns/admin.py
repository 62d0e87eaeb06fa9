"""Read-only admin pages for campaigns. They show no invitation or key, since those admit."""

from django.contrib import admin

from accounts.admin_base import ReadOnlyAdmin, ReadOnlyMixin
from games.campaigns import models
from games.tables.admin import ScoreLineInline


class MatchSeatInline(ReadOnlyMixin, admin.TabularInline[models.MatchSeat, models.CampaignMatch]):
    model = models.MatchSeat


class ScorepadSeatInline(ReadOnlyMixin, admin.TabularInline[models.ScorepadSeat, models.Scorepad]):
    model = models.ScorepadSeat


@admin.register(models.Campaign)
class CampaignAdmin(ReadOnlyAdmin[models.Campaign]):
    list_display = ("name", "stage", "public", "evening", "created_at")
    more_fields = ("games", "best", "starts_on", "ends_on", "closed_at")
    list_filter = ("stage", "public", "evening", "created_at")
    search_fields = ("id", "name", "members__player__name")
    ordering = ("-created_at",)
    view_on_site = False


@admin.register(models.Member)
class MemberAdmin(ReadOnlyAdmin[models.Member]):
    list_display = ("nickname", "player", "campaign", "organiser", "state")
    list_filter = ("organiser", "state")
    search_fields = ("campaign__name", "player__name", "nickname")


@admin.register(models.Night)
class NightAdmin(ReadOnlyAdmin[models.Night]):
    list_display = ("starts_at", "campaign", "place", "cancelled", "fixtures")
    list_filter = ("cancelled", "fixtures", "starts_at")
    search_fields = ("campaign__name", "place")
    view_on_site = False


@admin.register(models.SitOut)
class SitOutAdmin(ReadOnlyAdmin[models.SitOut]):
    list_display = ("night", "draw", "member")
    list_filter = ("night__starts_at",)
    search_fields = ("night__campaign__name", "member__player__name")


@admin.register(models.Reply)
class ReplyAdmin(ReadOnlyAdmin[models.Reply]):
    list_display = ("night", "member", "answer")
    list_filter = ("answer",)
    search_fields = ("night__campaign__name", "member__player__name")


@admin.register(models.CampaignMatch)
class MatchAdmin(ReadOnlyAdmin[models.CampaignMatch]):
    list_display = ("game", "campaign", "night", "table")
    more_fields = ("report", "reporter", "paper_result")
    inlines = (MatchSeatInline,)
    list_filter = ("game",)
    search_fields = ("campaign__name", "table__id")
    view_on_site = False


@admin.register(models.LedgerLine)
class LedgerLineAdmin(ReadOnlyAdmin[models.LedgerLine]):
    list_display = ("match", "number", "author", "reason", "written_at")
    more_fields = ("result", "witness")
    list_filter = ("written_at",)
    search_fields = ("match__campaign__name", "reason")


@admin.register(models.Scorepad)
class ScorepadAdmin(ReadOnlyAdmin[models.Scorepad]):
    list_display = ("game", "keeper", "created_at")
    more_fields = ("options", "match")
    inlines = (ScorepadSeatInline,)
    list_filter = ("game", "created_at")
    search_fields = ("keeper__name",)
    ordering = ("-created_at",)


@admin.register(models.ScorepadRound)
class ScorepadRoundAdmin(ReadOnlyAdmin[models.ScorepadRound]):
    list_display = ("pad", "number", "feat_by", "ended_at")
    list_filter = ("ended_at",)
    search_fields = ("pad__keeper__name",)
    inlines = (ScoreLineInline,)
