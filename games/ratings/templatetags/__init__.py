"""Template filters for results."""
