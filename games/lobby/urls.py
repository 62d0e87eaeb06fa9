"""The URLs of the front page, and of the pages that open a table."""

from django.urls import path

from games.lobby.views import home, new_game, ways_in
from games.tables.views.shared_seats import confirm_guest_merge_first

urlpatterns = [
    path("", confirm_guest_merge_first(home.home), name="home"),
    path("lobby/lists", home.table_lists, name="table_lists"),
    path("games/with/bots", ways_in.alone, name="play_alone"),
    path("games/with/friends", ways_in.with_friends, name="play_with_friends"),
    path("games/with/tv", ways_in.in_one_room, name="play_in_one_room"),
    path("games/<slug:game>", new_game.game_page, name="game"),
    path("games/<slug:game>/host", new_game.host_page, name="host"),
    path("games/<slug:game>/play", new_game.play, name="play"),
]
