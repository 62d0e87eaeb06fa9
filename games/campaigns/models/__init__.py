from games.campaigns.models.campaign import Campaign, Member, new_key
from games.campaigns.models.matches import LedgerLine, Match, Night, Reply, Scorepad

__all__ = ["Campaign", "LedgerLine", "Match", "Member", "Night", "Reply", "Scorepad", "new_key"]
