from django.urls import path

from games.ratings.views import leaderboards, past_games, profile, table_ratings

urlpatterns = [
    path("leaderboards", leaderboards.leaderboard, {"tab": "month"}, name="leaderboards"),
    path("leaderboards/<slug:tab>", leaderboards.leaderboard, name="leaderboard"),
    path("players/<str:name>", profile.profile, name="profile"),
    path("players/<str:name>/games", past_games.games_of_member, name="games_of_member"),
    path("me/games", past_games.own_games, name="past_games"),
    path("tables/<str:table_id>/ratings", table_ratings.table_ratings, name="table_ratings"),
]
