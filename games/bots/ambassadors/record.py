"""The public history of a game, as a bot remembers it. It holds no secret."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from games.bots.base import Sight
from games.engine.values import Json

ActKind = Literal["accused", "voted_out", "voted_to_keep", "named"]


class Act(NamedTuple):
    """Something that one seat did to another in public."""

    seat: int
    deed: ActKind
    target: int

    @property
    def hostile(self) -> bool:
        return self.deed != "voted_to_keep"


@dataclass(frozen=True)
class PublicRecord:
    acts: tuple[Act, ...]
    # Removed, and shown to be Spies.
    unmasked: frozenset[int]
    # Removed, and shown not to be.
    lost: frozenset[int]
    # Picked by the Spies, who cannot pick one of their own.
    targeted: frozenset[int]

    @classmethod
    def of(cls, sight: Sight) -> Self:
        removed = sight.view["removed"]
        dawns = [event for event in sight.events if event["type"] == "dawn"]
        targeted = {each["target"] for each in (*dawns, sight.view)} - {None}
        return cls(
            acts=tuple(_acts_in(sight.events)),
            unmasked=frozenset(each["seat"] for each in removed if each["role"] == "spy"),
            lost=frozenset(each["seat"] for each in removed if each["role"] != "spy"),
            targeted=frozenset(targeted | {r["seat"] for r in removed if r["cause"] == "spies"}),
        )

    @property
    def innocent(self) -> frozenset[int]:
        return self.lost | self.targeted


def _acts_in(events: Sequence[Json]) -> Iterator[Act]:
    # The accuser and the accused, whose votes say nothing new. Empty if memory begins mid-vote.
    parties: tuple[int, ...] = ()
    for event in events:
        match event["type"]:
            case "accused":
                parties = (event["seat"], event["accused"])
                yield Act(event["seat"], "accused", event["accused"])
            case "voted" if parties and event["seat"] not in parties:
                deed: ActKind = "voted_out" if event["yes"] else "voted_to_keep"
                yield Act(event["seat"], deed, parties[1])
            case "named":
                yield Act(event["seat"], "named", event["target"])
