"""A game as it looked after each of its moves."""
