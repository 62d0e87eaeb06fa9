"""Applies a player's language, time zone and waking hours."""
