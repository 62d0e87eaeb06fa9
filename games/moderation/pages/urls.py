from django.urls import path

from games.moderation.pages import account, campaigns, controls, desk, own, people

urlpatterns = [
    path("about", controls.about, name="about"),
    path("privacy", controls.privacy, name="privacy"),
    path("players/<str:name>/report", own.report_member, name="report_member"),
    path("me/standing", own.standing, name="standing"),
    path("me/decisions/<int:sanction_id>", own.decision, name="decision"),
    path("me/blocks", own.block_list, name="blocks"),
    path("me/data", account.data, name="own_data"),
    path("me/delete", account.delete_account, name="delete_account"),
    path("recover/<int:account_id>/<slug:token>", account.recover, name="recover"),
    path("desk", desk.queue, name="desk"),
    path("desk/cases/<int:case_id>", desk.case, name="case"),
    path("desk/cases/<int:case_id>/records/<slug:table_id>", desk.record, name="case_record"),
    path("desk/players", people.search, name="desk_search"),
    path("desk/players/<int:player_id>", people.player, name="desk_player"),
    path("desk/campaigns", campaigns.public, name="desk_campaigns"),
    path("desk/log", desk.log, name="audit_log"),
    path("desk/site", controls.site, name="site_controls"),
]
