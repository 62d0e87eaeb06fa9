"""The roles, how many there are of each, and the playing cards that stand for them."""

from typing import Literal

from games.engine.chance import Stream

Role = Literal["ambassador", "spy", "diplomat", "investigator"]
Lineup = Literal["classic", "balanced"]
Card = str

PLAYER_COUNTS = range(7, 25)
# Low to high, for the draw for Moderator.
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace")
# Shuffles start from this order, so it is part of the rules version.
PACK: tuple[Card, ...] = tuple(
    f"{suit}-{rank}" for suit in ("spades", "hearts", "diamonds", "clubs") for rank in RANKS
)

_CLASSIC_SPIES = dict(
    zip(PLAYER_COUNTS, (2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10), strict=True)
)
_ROLES_BY_RANK: dict[str, Role] = {
    "jack": "spy",
    "queen": "spy",
    "king": "spy",
    "10": "diplomat",
    "ace": "investigator",
}


def height(card: Card) -> int:
    return RANKS.index(card.partition("-")[2])


def role_of(card: Card) -> Role:
    return _ROLES_BY_RANK.get(card.partition("-")[2], "ambassador")


def cast(players: int, lineup: Lineup) -> dict[Role, int]:
    spies = _CLASSIC_SPIES[players] if lineup == "classic" else max(players // 5, 2)
    return {"spy": spies, "diplomat": 1, "investigator": 1, "ambassador": players - spies - 2}


def deal(players: int, lineup: Lineup, stream: Stream) -> list[Card]:
    pack = stream.shuffled(PACK)
    chosen = [
        card
        for role, count in cast(players, lineup).items()
        for card in [card for card in pack if role_of(card) == role][:count]
    ]
    return stream.shuffled(chosen)
