"""How often a player may open tables, invite, pair screens and talk."""

from accounts.rate_limits import RateLimit

NEW_TABLES = RateLimit("tables", 60, per_player=60, per_address=600)
INVITATIONS = RateLimit("invitations", 600, per_player=60, per_address=600)
SCREEN_CODES = RateLimit("screen-codes", 60, per_player=10, per_address=60)
NEW_SCREENS = RateLimit("screens", 60, per_address=60)
MESSAGES = RateLimit("messages", 10, per_player=20, per_address=500)
# How many sockets one player may have open on each server.
MOST_SOCKETS = 50
