from django.urls import path

from games.ratings.pages import leaderboards, profile

urlpatterns = [
    path("leaderboards", leaderboards.leaderboard, {"tab": "month"}, name="leaderboards"),
    path("leaderboards/<slug:tab>", leaderboards.leaderboard, name="leaderboard"),
    path("players/<str:name>", profile.profile, name="profile"),
]
