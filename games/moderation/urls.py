from django.urls import path

from games.moderation.views import (
    desk,
    desk_campaigns,
    desk_players,
    own_pages,
    recovery,
    site_settings,
)

urlpatterns = [
    path("about", site_settings.about, name="about"),
    path("privacy", site_settings.privacy, name="privacy"),
    path("players/<str:name>/report", own_pages.report_member, name="report_member"),
    path("me/standing", own_pages.standing, name="standing"),
    path("me/decisions/<int:sanction_id>", own_pages.decision, name="decision"),
    path("me/blocks", own_pages.block_list, name="blocks"),
    path("recover/<int:account_id>/<slug:token>", recovery.recover, name="recover"),
    path("desk", desk.queue, name="desk"),
    path("desk/cases/<int:case_id>", desk.case, name="case"),
    path("desk/cases/<int:case_id>/records/<slug:table_id>", desk.record, name="case_record"),
    path("desk/players", desk_players.search, name="desk_search"),
    path("desk/players/<int:player_id>", desk_players.player, name="desk_player"),
    path("desk/campaigns", desk_campaigns.public, name="desk_campaigns"),
    path("desk/log", desk.log, name="audit_log"),
    path("desk/site", site_settings.site, name="site_controls"),
]
