"""Hints for Ambassadors. Each cites what a player has done, or admits to being a guess."""

from random import Random

from games.bots.ambassadors import BOTS, tally
from games.bots.ambassadors.normal import Normal
from games.bots.ambassadors.player import counts_of
from games.bots.base import Sight
from games.bots.tutoring import Hint, Tutor, percent
from games.engine.text import NameOf, Phrase
from games.engine.text import phrase as _
from games.engine.values import Prompt


def advise(sight: Sight, prompt: Prompt, random: Random) -> Hint | None:
    if prompt.type == "rest":
        return Hint(prompt.offered, _("Bots do not read the chat, so go on to the vote."))
    if prompt.type == "vote":
        yes, reason = _Adviser(sight, random).vote()
        return Hint(("yes" if yes else "no",), reason)
    if prompt.type in ("pick", "accuse", "ballot"):
        offered = [int(seat) for seat in prompt.offered]
        random.shuffle(offered)
        seat, reason = _Adviser(sight, random).name(prompt.type, offered)
        return Hint((str(seat),), reason)
    return None


class _Adviser(Normal):
    def vote(self) -> tuple[bool, Phrase]:
        accused = self.view["trial"]["accused"]
        name = NameOf(accused)
        if accused == self.seat:
            return False, _("You are the accused, and your side needs your vote tomorrow.")
        if accused in self.team:
            return False, _("%(name)s is your fellow Spy.", name=name)
        if self.is_spy:
            return True, _("%(name)s is no Spy, so losing them helps your side.", name=name)
        if accused in self.record.targeted:
            return False, _("The Spies went for %(name)s, and never pick their own.", name=name)
        if accused in self.cleared:
            return False, _("You investigated %(name)s, and found no Spy.", name=name)
        if self._share_of_spies() == 1:
            return True, self._blind_odds()
        if self.suspicion[accused] > 0 and (charge := self._charge(accused)):
            return True, charge
        if self.suspicion[accused] < 0 and (credit := self._credit(accused)):
            return False, credit
        return self.view["trial"]["accuser"] == self.seat, self._blind_odds()

    def name(self, kind: str, offered: list[int]) -> tuple[int, Phrase]:
        if self.is_spy:
            return self._enemy(kind, [seat for seat in offered if seat not in self.team])
        if kind == "pick" and self.view["role"] == "diplomat":
            return self._protected(offered)
        suspects = [seat for seat in offered if seat not in self.cleared]
        seat = max(suspects, key=self.suspicion.__getitem__)
        return seat, self._charge(seat) or self._blind_odds()

    def _enemy(self, kind: str, outsiders: list[int]) -> tuple[int, Phrase]:
        chosen = counts_of(self.view["picks" if kind == "pick" else "ballots"])
        seat = max(outsiders, key=chosen.__getitem__)
        if chosen[seat]:
            reason = _("%(name)s is already named, and the most-named goes.", name=NameOf(seat))
            return seat, reason
        threat = tally.threat(self.record, self.team | self.record.unmasked)
        seat = max(outsiders, key=threat.__getitem__)
        if threat[seat] > 0:
            return seat, _(
                "Nobody left has hunted the Spies harder than %(name)s.", name=NameOf(seat)
            )
        return seat, _("Nobody stands out as a threat, and %(name)s is no Spy.", name=NameOf(seat))

    def _protected(self, offered: list[int]) -> tuple[int, Phrase]:
        for seat in offered:
            if seat in self.record.targeted and seat != self.seat:
                return seat, _(
                    "The Spies went for %(name)s once, and may try again.", name=NameOf(seat)
                )
        return self.seat, _("You are the only player left whom you know to be no Spy.")

    def _charge(self, suspect: int) -> Phrase | None:
        name, acts = NameOf(suspect), [act for act in self.record.acts if act.seat == suspect]
        for act in acts:
            if not act.hostile and act.target in self.record.unmasked:
                spy = NameOf(act.target)
                return _("%(name)s voted to keep %(spy)s, who was a Spy.", name=name, spy=spy)
        for act in acts:
            if act.hostile and act.target == self.seat:
                return _("%(name)s tried to deport you, and you are no Spy.", name=name)
            if act.hostile and act.target in self.cleared:
                other = NameOf(act.target)
                return _("%(name)s went against %(other)s, who is no Spy.", name=name, other=other)
        return None

    def _credit(self, suspect: int) -> Phrase | None:
        for act in self.record.acts:
            if act.seat == suspect and act.hostile and act.target in self.record.unmasked:
                names = {"name": NameOf(suspect), "spy": NameOf(act.target)}
                return _("%(name)s went against %(spy)s, who was a Spy.", **names)
        return None

    def _share_of_spies(self) -> float:
        suspects = set(self.alive) - self.cleared - {self.seat}
        return float(self.view["spy_count"] - len(self.record.unmasked)) / len(suspects)

    def _blind_odds(self) -> Phrase:
        if self._share_of_spies() == 1:
            return _("Only Spies are left among those whom you cannot clear.")
        return _(
            "There is little to go on: a blind guess finds a Spy %(percent)s times in 100.",
            percent=percent(self._share_of_spies()),
        )


TUTOR = Tutor(advise, BOTS["expert"].memory)
