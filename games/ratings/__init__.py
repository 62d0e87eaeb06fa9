"""Ratings, leaderboards and profiles, all derived from the results of rated tables."""
