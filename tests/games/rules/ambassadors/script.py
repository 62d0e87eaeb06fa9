"""Plays Ambassadors by role, so that a test reads the same whatever was dealt."""

from games.engine.chance import Chance
from games.engine.match import Match
from games.engine.steps import Expiry, Move, Resignation
from games.rules.ambassadors.rules import Ambassadors
from games.rules.ambassadors.state import CUES
from tests.games.conformance.walk import seed_of


class Script:
    """Plays Ambassadors by role. A subclass supplies `match`, `move` and `expire`."""

    @property
    def state(self):
        return self.match.state

    @property
    def phase(self):
        return self.state.phase

    def dealt(self, role):
        return [seat for seat in range(self.match.seats) if self.state.role(seat) == role]

    @property
    def spies(self):
        return self.dealt("spy")

    @property
    def ambassadors(self):
        return self.dealt("ambassador")

    @property
    def diplomat(self):
        return self.dealt("diplomat")[0]

    @property
    def investigator(self):
        return self.dealt("investigator")[0]

    def prompt(self, seat):
        return next(iter(self.match.prompts(seat)), None)

    def offered(self, seat):
        return [int(item) for item in self.prompt(seat).offered]

    @property
    def awaited(self):
        return [seat for seat in self.state.alive if self.prompt(seat)]

    def past_cues(self):
        while self.phase in CUES and not self.match.over:
            self.expire()
        return self

    def night(self, picks=None):
        """Those named pick when they are asked, and the rest sleep through."""
        self.past_cues()
        while self.phase == "night":
            for seat, target in (picks or {}).items():
                if self.prompt(seat):
                    self.move(seat, target)
            if self.phase == "night":
                self.expire()
        return self.past_cues()

    def trial(self, accuser, accused, yes):
        self.move(accuser, accused)
        self.move(accused, "done")
        for seat in self.state.alive:
            self.move(seat, "yes" if seat in yes else "no")

    def deport(self, seat):
        alive = self.state.alive
        self.trial(next(other for other in alive if other != seat), seat, yes=alive)


class Game(Script):
    """A match with no table."""

    def __init__(self, seats=7, seed=1, bots=(), **options):
        self.chance = Chance.mixed(seed_of(seed), [])
        self.match, events = Match.start(Ambassadors(), seats, options, self.chance, tuple(bots))
        self.events = list(events)

    def take(self, step):
        self.match, events = self.match.after(step, self.chance)
        self.events += events

    def move(self, seat, choice):
        self.take(Move(0, seat, self.prompt(seat).key, (str(choice),)))

    def expire(self, name=None):
        timer = next(timer for timer in self.match.timers() if name in (None, timer.name))
        self.take(Expiry(0, timer.key))

    def resign(self, seat):
        self.take(Resignation(0, seat))

    def told(self, kind, viewer=None):
        return [dict(e.data) for e in self.events if e.type == kind and e.reaches(viewer)]

    def shown(self, viewer):
        return self.match.view(viewer), [e for e in self.events if e.reaches(viewer)]
