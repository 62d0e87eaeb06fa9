"""The front page, and the ways into a game."""
