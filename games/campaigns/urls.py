from django.urls import include, path

from games.campaigns.views import (
    evenings,
    invitations,
    matches,
    nights,
    roster,
    scorepads,
    season,
    standings,
)

_within_a_campaign = [
    path("settings", season.settings, name="campaign_settings"),
    path("stage", season.change_stage, name="campaign_stage"),
    path("table", season.host_table, name="campaign_table"),
    path("members", roster.members, name="campaign_members"),
    path("members/<int:member_id>", standings.member, name="campaign_member"),
    path("ledger", standings.chronicle, name="campaign_ledger"),
    path("export/<str:name>", standings.export, name="campaign_export"),
    path("nights", nights.calendar, name="campaign_nights"),
    path("nights/<int:night_id>", nights.night, name="night"),
    path("nights/<int:night_id>/tables", nights.night_tables, name="night_tables"),
    path("paper", matches.new_match, name="new_match"),
    path("matches/<int:match_id>", matches.match, name="match"),
]

urlpatterns = [
    path("campaigns", season.listing, name="campaigns"),
    path("campaigns/new", season.create, name="new_campaign"),
    path("campaigns/<slug:campaign_id>", standings.standings, name="campaign"),
    path("campaigns/<slug:campaign_id>/", include(_within_a_campaign)),
    path("join/<slug:invite>", invitations.join, name="join_campaign"),
    path("claim/<slug:key>", invitations.claim, name="claim_place"),
    path("calendars/<slug:key>.ics", nights.feed, name="calendar_feed"),
    path("evenings", evenings.create, name="new_evening"),
    path("evenings/<slug:invite>", evenings.screen, name="evening_screen"),
    path("scorepads/new", scorepads.create, name="new_scorepad"),
    path("scorepads/<slug:pad_id>", scorepads.pad, name="scorepad"),
]
