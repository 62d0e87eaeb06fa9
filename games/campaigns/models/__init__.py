from games.campaigns.models.campaign import Campaign, Member, new_key
from games.campaigns.models.matches import (
    CampaignMatch,
    LedgerLine,
    MatchSeat,
    Night,
    Reply,
    SitOut,
)
from games.campaigns.models.scorepads import Scorepad, ScorepadRound, ScorepadSeat, WrittenRound

__all__ = [
    "Campaign",
    "CampaignMatch",
    "LedgerLine",
    "MatchSeat",
    "Member",
    "Night",
    "Reply",
    "Scorepad",
    "ScorepadRound",
    "ScorepadSeat",
    "SitOut",
    "WrittenRound",
    "new_key",
]
