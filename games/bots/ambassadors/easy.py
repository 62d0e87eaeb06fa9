"""A beginner: bears grudges, follows the crowd, and as a Spy covers for allies in plain sight."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.bots.ambassadors.player import Player
from games.bots.base import Sight
from games.engine.values import Prompt


class Easy(Player):
    @classmethod
    def choose(cls, sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
        """Chooses as usual, but spares a lone person in the first round, who is learning."""
        if len(sight.people) == 1 and sight.view["round"] == 1:
            learner = str(sight.people[0])
            prompt = replace(prompt, offered=tuple(s for s in prompt.offered if s != learner))
        return super().choose(sight, prompt, random)

    def _grudge(self, seat: int) -> int:
        """How often a player has lately gone for this one, or stood by an unmasked Spy."""
        return sum(
            act.target == self.seat if act.hostile else act.target in self.record.unmasked
            for act in self.record.acts
            if act.seat == seat
        )

    def suspect(self, suspects: list[int]) -> int:
        return self.best(suspects, self._grudge, noise=1.5)

    def believes(self, accuser: int, accused: int) -> bool:
        trial = self.view["trial"]
        with_the_crowd = len(trial["yes"]) >= len(trial["no"])
        return self.random.random() < 0.5 + 0.25 * with_the_crowd + 0.1 * self._grudge(accused)

    def votes_as_spy(self, accused: int) -> bool:
        return accused not in self.team

    def victim(self, offered: list[int]) -> int:
        # It tries again for whoever got away, which is just what the Diplomat expects.
        escaped = [seat for seat in offered if seat in self.record.targeted]
        return self.best(escaped or offered, self._grudge, noise=1)

    def protect(self, offered: list[int]) -> int:
        return self.seat
