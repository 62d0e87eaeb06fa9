"""A fair player: judges others by how they treated those whose roles are now known."""

from functools import cached_property
from statistics import fmean

from games.bots.ambassadors import tally
from games.bots.ambassadors.player import Player, counts_of

# With no evidence it tends to go along with an accusation, and more so as the day drags on.
_READINESS = 0.2
_WEARINESS = 0.25
_NOISE = 0.6


class Normal(Player):
    @cached_property
    def suspicion(self) -> dict[int, float]:
        """Marks above the average suspect's. A Spy keeps them too, to know what is plausible."""
        marks = tally.suspicion(self.record, self.cleared | {self.seat})
        suspects = [s for s in self.alive if s != self.seat and s not in self.cleared]
        average = fmean(marks[seat] for seat in suspects) if suspects else 0
        return {s: marks[s] - average if s in suspects else -2.0 for s in self.alive}

    def suspect(self, suspects: list[int]) -> int:
        return self.best(suspects, self.suspicion.__getitem__, _NOISE)

    def ballot(self, suspects: list[int]) -> int:
        named = counts_of(self.view["ballots"])
        return self.best(suspects, lambda seat: self.suspicion[seat] + 0.4 * named[seat], _NOISE)

    def believes(self, accuser: int, accused: int) -> bool:
        case = self.suspicion[accused] - 0.2 * self.suspicion[accuser]
        mood = _READINESS + _WEARINESS * self.failed_accusations
        return case + self.random.gauss(mood, _NOISE) > 0

    def votes_as_spy(self, accused: int) -> bool:
        if accused in self.team:
            return bool(len(self.view["trial"]["yes"]) >= self.view["majority"])
        return self.random.random() < 0.85

    def victim(self, offered: list[int]) -> int:
        threat = tally.threat(self.record, self.team | self.record.unmasked)
        # Whoever was saved once may be again.
        untried = [seat for seat in offered if seat not in self.record.targeted]
        return self.best(untried or offered, threat.__getitem__, _NOISE)

    def protect(self, offered: list[int]) -> int:
        threat = tally.threat(self.record, self.record.unmasked)
        trusted = self.cleared | {self.seat}
        return self.best(offered, lambda seat: threat[seat] + (seat in trusted), _NOISE)
