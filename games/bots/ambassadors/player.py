"""The base class of the three levels: what each knows, and which method answers each prompt."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random

from games.bots.ambassadors.record import PublicRecord
from games.bots.base import Sight, choose_at_random
from games.engine.values import Json, Prompt


def counts_of(picks: Iterable[Json]) -> Counter[int]:
    """How many of these picks name each seat."""
    return Counter(pick["target"] for pick in picks)


class Player(ABC):
    """One seat's thinking about one prompt."""

    def __init__(self, sight: Sight, random: Random) -> None:
        self.seat, self.view, self.random = sight.seat, sight.view, random
        self.record = PublicRecord.of(sight)
        self.alive: list[int] = self.view["alive"]
        self.is_spy = self.view["role"] == "spy"
        # The living Spies, if this is one of them.
        self.team = {each["seat"] for each in self.view["known"] if each["role"] == "spy"}
        self.cleared = set(self.record.innocent)
        if self.view["role"] == "investigator":
            self.cleared.update(set(self.view["own_picks"]).intersection(self.alive))

    @classmethod
    def choose(cls, sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
        match prompt.type:
            case "vote":
                return ["yes" if cls(sight, random)._votes_yes() else "no"]
            case "pick" | "accuse" | "ballot":
                offered = [int(seat) for seat in prompt.offered]
                return [str(cls(sight, random)._choose_seat(prompt.type, offered))]
            case "nominate":
                # The vote must be unanimous, so a bot never holds out.
                backing = counts_of(sight.view["nominations"])
                return [max(prompt.offered, key=lambda seat: backing[int(seat)])]
            case "moderate":
                return ["advance"]
        return choose_at_random(sight, prompt, random)

    def _votes_yes(self) -> bool:
        accuser, accused = self.view["trial"]["accuser"], self.view["trial"]["accused"]
        if self.seat in (accuser, accused):
            return bool(self.seat == accuser)
        # Even a Spy dares not vote against someone whom the whole table knows to be innocent.
        if accused in self.cleared:
            return False
        return self.votes_as_spy(accused) if self.is_spy else self.believes(accuser, accused)

    def _choose_seat(self, kind: str, offered: list[int]) -> int:
        if kind == "pick" and self.is_spy:
            agreed = counts_of(self.view["picks"]).most_common(1)
            return agreed[0][0] if agreed else self.victim(offered)
        if kind == "pick" and self.view["role"] == "diplomat":
            return self.protect(offered)
        outsiders = [seat for seat in offered if seat not in self.team]
        suspects = [seat for seat in outsiders if seat not in self.cleared] or outsiders
        return self.ballot(suspects) if kind == "ballot" else self.suspect(suspects)

    def best(self, seats: Sequence[int], worth: Callable[[int], float], noise: float) -> int:
        """The seat worth most, give or take `noise`."""
        return max(seats, key=lambda seat: worth(seat) + self.random.gauss(0, noise))

    @property
    def failed_accusations(self) -> int:
        return len(self.view["accusers"]) - (self.view["phase"] in ("defence", "vote"))

    def ballot(self, suspects: list[int]) -> int:
        return self.suspect(suspects)

    @abstractmethod
    def suspect(self, suspects: list[int]) -> int:
        """Whom to accuse or investigate."""

    @abstractmethod
    def believes(self, accuser: int, accused: int) -> bool:
        """The vote of a player on the Ambassadors' side."""

    @abstractmethod
    def votes_as_spy(self, accused: int) -> bool: ...

    @abstractmethod
    def victim(self, offered: list[int]) -> int:
        """The night's target, from the first Spy to pick."""

    @abstractmethod
    def protect(self, offered: list[int]) -> int:
        """Whom the Diplomat makes immune."""
