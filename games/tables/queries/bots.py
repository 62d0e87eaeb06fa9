"""The `Player` rows of bots."""

from itertools import product
from typing import get_args

from accounts.models import Player
from games.bots.base import Level
from games.common.person import Person
from games.tables.domain.state import STAND_IN_LEVEL

# As many as the largest table has seats.
BOT_NAMES = [
    "Magpie",
    "Heron",
    "Kestrel",
    "Raven",
    "Osprey",
    "Wren",
    "Jackdaw",
    "Falcon",
    "Plover",
    "Starling",
    "Curlew",
    "Merlin",
    "Finch",
    "Harrier",
    "Ibis",
    "Lark",
    "Nightjar",
    "Oriole",
    "Petrel",
    "Quail",
    "Rook",
    "Shrike",
    "Tern",
    "Vireo",
    "Warbler",
]


_STAND_IN = "Stand-in"
# The name and level of each.
EVERY_BOT = [*product(BOT_NAMES, get_args(Level)), (_STAND_IN, STAND_IN_LEVEL)]


def bot_player(name: str, level: Level) -> Person:
    return Person.of(Player.objects.get(kind=Player.Kind.BOT, name=name, bot_level=level))


def stand_in_player() -> Person:
    """The bot that takes the seat of someone who has left for good."""
    return bot_player(_STAND_IN, STAND_IN_LEVEL)
