"""The moderators' desk, the admin's controls, and a player's own pages."""
