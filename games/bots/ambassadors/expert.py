"""A strong player: weighs whole teams of Spies, and as a Spy minds how each vote will look."""

from collections import defaultdict
from functools import cached_property

from games.bots.ambassadors import tally
from games.bots.ambassadors.beliefs import spy_chances
from games.bots.ambassadors.player import Player, counts_of

# Somebody is deported every day, so the accused is measured against the best other suspect.
_NEARLY_THE_BEST = 0.8
_WEARINESS = 0.06


class Expert(Player):
    @cached_property
    def chances(self) -> defaultdict[int, float]:
        suspects = [s for s in self.alive if s != self.seat and s not in self.cleared]
        return defaultdict(float, spy_chances(self.record, suspects, self.at_large, self.random))

    @cached_property
    def reputation(self) -> defaultdict[int, float]:
        """How suspicious each player looks to the rest of the table."""
        return tally.suspicion(self.record, self.record.innocent)

    @property
    def at_large(self) -> int:
        return int(self.view["spy_count"]) - len(self.record.unmasked)

    def suspect(self, suspects: list[int]) -> int:
        if self.is_spy:
            return self.best(suspects, self.reputation.__getitem__, noise=0.1)
        return self.best(suspects, self.chances.__getitem__, noise=0.01)

    def ballot(self, suspects: list[int]) -> int:
        named = counts_of(self.view["ballots"])
        if self.is_spy:
            return self.best(suspects, lambda s: self.reputation[s] + 2 * named[s], noise=0.1)
        return self.best(suspects, lambda s: self.chances[s] * (1 + 0.3 * named[s]), noise=0.01)

    def believes(self, accuser: int, accused: int) -> bool:
        bar = _NEARLY_THE_BEST - _WEARINESS * self.failed_accusations
        return self.chances[accused] > max(bar, 0.5) * max(self.chances.values())

    def votes_as_spy(self, accused: int) -> bool:
        trial = self.view["trial"]
        waiting = set(self.alive).difference(trial["yes"], trial["no"], [self.seat, accused])
        short = self.view["majority"] - len(trial["yes"])
        if accused in self.team:
            # Covering for an ally is worth the suspicion only while the result is in doubt.
            outsiders = len(waiting - self.team)
            return bool(short <= outsiders / 2 or short > len(waiting) + 1)
        # It lets others deport the innocent, unless the vote would fail without it.
        return bool(short == len(waiting) + 1)

    def victim(self, offered: list[int]) -> int:
        """Picks someone trusted, as suspects make good scapegoats, but too obscure to protect."""
        fame = tally.threat(self.record, self.record.unmasked)
        untried = [seat for seat in offered if seat not in self.record.targeted]
        return self.best(untried or offered, lambda s: -self.reputation[s] - fame[s], noise=0.2)

    def protect(self, offered: list[int]) -> int:
        """The player whom the likely Spies have most cause to remove."""
        likely = sorted(self.alive, key=self.chances.__getitem__)[-self.at_large :]
        threat = tally.threat(self.record, self.record.unmasked.union(likely))
        return self.best(offered, lambda s: (threat[s] + 2) * (1 - self.chances[s]), noise=0.1)
