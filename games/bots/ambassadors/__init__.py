"""Bots for Ambassadors, Diplomats and Spies."""

from games.bots.ambassadors.easy import Easy
from games.bots.ambassadors.expert import Expert
from games.bots.ambassadors.normal import Normal
from games.bots.ambassadors.patience import patience
from games.bots.ambassadors.remarks import remark
from games.bots.base import Bot, Level

# An accusation takes about as many events as there are players, and a day has two or three.
BOTS: dict[Level, Bot] = {
    "easy": Bot(Easy.choose, 40, remark, patience),
    "normal": Bot(Normal.choose, 250, remark, patience),
    "expert": Bot(Expert.choose, 600, remark, patience),
}
