"""One package a game: its state, moves, views and scoring."""
