"""Black Spy: Infiltration, a board game for two."""
