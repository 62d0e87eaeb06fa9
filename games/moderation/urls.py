from django.urls import path

from games.moderation.views import campaigns, desk, people, player, recovery, site_settings

urlpatterns = [
    path("about", site_settings.about, name="about"),
    path("privacy", site_settings.privacy, name="privacy"),
    path("players/<str:name>/report", player.report_member, name="report_member"),
    path("me/standing", player.standing, name="standing"),
    path("me/decisions/<int:sanction_id>", player.decision, name="decision"),
    path("me/blocks", player.block_list, name="blocks"),
    path("recover/<int:account_id>/<slug:token>", recovery.recover, name="recover"),
    path("desk", desk.queue, name="desk"),
    path("desk/cases/<int:case_id>", desk.case, name="case"),
    path("desk/cases/<int:case_id>/records/<slug:table_id>", desk.record, name="case_record"),
    path("desk/players", people.search, name="desk_search"),
    path("desk/players/<int:player_id>", people.player, name="desk_player"),
    path("desk/campaigns", campaigns.public, name="desk_campaigns"),
    path("desk/log", desk.log, name="audit_log"),
    path("desk/site", site_settings.site, name="site_controls"),
]
