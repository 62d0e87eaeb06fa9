"""Hints during a game against bots, and a review after any game."""
