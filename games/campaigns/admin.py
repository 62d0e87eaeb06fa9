from django.contrib import admin

from games.campaigns.models import Campaign, LedgerLine, Member
from games.tables.admin import ReadOnly


class MemberInline(ReadOnly, admin.TabularInline[Member, Campaign]):
    model = Member
    fields = ("player", "nickname", "organiser", "state")


@admin.register(Campaign)
class CampaignAdmin(ReadOnly, admin.ModelAdmin[Campaign]):
    list_display = ("name", "stage", "public", "evening", "created_at")
    list_filter = ("stage", "public", "evening")
    search_fields = ("id", "name")
    fields = (*list_display, "games", "best", "starts_on", "ends_on", "closed_at")
    inlines = (MemberInline,)


@admin.register(LedgerLine)
class LedgerLineAdmin(ReadOnly, admin.ModelAdmin[LedgerLine]):
    list_display = ("match", "number", "author", "reason", "written_at")
    search_fields = ("match__campaign__name",)
