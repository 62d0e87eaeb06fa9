"""The URLs of the table, replay and room pages."""

from django.urls import path

from games.tables.views import (
    guest_transfer,
    nickname,
    replay,
    room,
    rules,
    seat_transfer,
    table,
)
from games.tables.views.shared_seats import confirm_guest_merge_first

urlpatterns = [
    path("games/<slug:game>/rules", rules.rules_page, name="rules"),
    path("tables/<str:table_id>", confirm_guest_merge_first(table.table_page), name="table"),
    path(
        "tables/<str:table_id>/replay", confirm_guest_merge_first(replay.replay_page), name="replay"
    ),
    path("me/nickname", nickname.change_nickname, name="change_nickname"),
    path("me/carry", guest_transfer.offer, name="carry"),
    path("carry/<str:token>", guest_transfer.accept, name="carry_here"),
    path("tv", room.tv, name="tv"),
    path("tv/status", room.tv_status, name="tv_status"),
    path("pair", room.pair, name="pair"),
    path("seats/<str:token>", seat_transfer.take_seat, name="take_seat"),
]
