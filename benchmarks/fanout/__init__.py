"""A phase change at a full table of Ambassadors, with spectators."""
