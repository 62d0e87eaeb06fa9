"""Stakeout, a game made only for tests, which uses every feature that the engine offers.

Players are dealt secret sides. Each round is a night of secret picks, a dawn that only its timer
ends, and a paced race for tokens. The side with more tokens wins.
"""

from dataclasses import dataclass, replace
from typing import Literal

from games.bots.base import Bot, choose_at_random
from games.catalog import Listing
from games.engine.about import About, Estimate
from games.engine.outcome import Outcome
from games.engine.rules import TABLE_CHANNEL, Options, Rules
from games.engine.text import phrase
from games.engine.values import Prompt, RoundScore, Timer, Transition, private, public

SIDES = ("east", "west")
SIGNALS = ("lamp", "chalk", "flag")
TOKENS = ("film", "key", "map")
PACE_MS = 1000


class StakeoutOptions(Options):
    # The last seat then moderates.
    moderated: bool = False
    rounds: int = 1


@dataclass(frozen=True)
class Answer:
    seat: int
    type: str
    choice: tuple[str, ...]


@dataclass(frozen=True)
class Grab:
    round: int
    # None for a token that nobody took in time.
    seat: int | None
    token: str
    at: int


@dataclass(frozen=True)
class State:
    sides: tuple[str, ...]
    moderator: int | None
    last_round: int
    round: int = 1
    phase: Literal["night", "dawn", "day"] = "night"
    answers: tuple[Answer, ...] = ()
    grabs: tuple[Grab, ...] = ()

    @property
    def today(self):
        return [grab for grab in self.grabs if grab.round == self.round]

    @property
    def tokens(self):
        return tuple(token for token in TOKENS if token not in {g.token for g in self.today})

    def knows_of(self, seat):
        return [seat] if self.moderator is None else [seat, self.moderator]


class Stakeout(Rules[State, StakeoutOptions]):
    game = "stakeout"
    version = 1
    snapshot_schema = 1
    scored = False
    live_seconds = {"night": 40, "dawn": 5, "lull": 10, "day": 15}
    state_type = State
    options_type = StakeoutOptions

    def seat_counts(self, options):
        return range(2 + options.moderated, 6)

    def setup(self, seats, options, context):
        players = seats - options.moderated
        sides = context.chance.stream("sides").shuffled(SIDES[s % 2] for s in range(players))
        state = State(tuple(sides), players if options.moderated else None, options.rounds)
        dealt = (private(state.knows_of(s), "side", side=side) for s, side in enumerate(sides))
        return Transition(state, tuple(dealt))

    def prompts(self, state, seat):
        if seat == state.moderator or state.phase == "dawn":
            return ()
        if state.phase == "day":
            return (self._grab_prompt(state, seat),)
        asked = (
            Prompt(f"pick-{state.round}", "pick", tuple(map(str, range(len(state.sides))))),
            Prompt(f"signal-{state.round}", "signal", SIGNALS, choose=2),
        )
        answered = {answer.type for answer in state.answers if answer.seat == seat}
        return tuple(prompt for prompt in asked if prompt.type not in answered)

    def _grab_prompt(self, state, seat):
        own = [place for place, grab in enumerate(state.today, start=1) if grab.seat == seat]
        return Prompt(
            f"grab-{state.round}-{len(own)}",
            "grab",
            state.tokens,
            withdrawn=tuple(grab.token for grab in state.today[max(own, default=0) :]),
            not_before=state.today[own[-1] - 1].at + PACE_MS if own else 0,
        )

    def apply(self, state, seat, prompt, choice, context):
        if prompt.type == "grab":
            return self._grab(state, seat, choice[0], context.now)
        state = replace(state, answers=(*state.answers, Answer(seat, prompt.type, choice)))
        told = private(state.knows_of(seat), "answered", seat=seat, choice=list(choice))
        change = Transition(state, (told,))
        everyone_has = len(state.answers) == 2 * len(state.sides)
        return change.then(self._begin(state, "dawn")) if everyone_has else change

    def _begin(self, state, phase):
        return Transition(replace(state, phase=phase, answers=()), (public(phase),))

    def _grab(self, state, seat, token, now):
        state = replace(state, grabs=(*state.grabs, Grab(state.round, seat, token, now)))
        change = Transition(state, (public("grabbed", seat=seat, token=token),))
        return change if state.tokens else change.then(self._next_round(state))

    def _next_round(self, state):
        return self._begin(replace(state, round=state.round + 1), "night")

    def timers(self, state):
        whole = Timer(state.phase, f"{state.phase}-{state.round}", essential=state.phase == "dawn")
        lull = Timer("lull", f"lull-{state.round}-{len(state.today)}")
        return (lull, whole) if state.phase == "day" else (whole,)

    def expire(self, state, timer, context):
        if timer.name == "lull":
            return self._grab(state, None, state.tokens[0], context.now)
        if timer.name == "day":
            return self._next_round(state)
        return self._begin(state, "dawn" if timer.name == "night" else "day")

    def view(self, state, viewer):
        sides = [side for s, side in enumerate(state.sides) if viewer in state.knows_of(s)]
        answers = [list(a.choice) for a in state.answers if viewer in state.knows_of(a.seat)]
        return {"phase": state.phase, "tokens": state.tokens, "sides": sides, "answers": answers}

    def rounds(self, state):
        return tuple(RoundScore(number, None) for number in range(1, state.round))

    def outcome(self, state):
        if state.round <= state.last_round:
            return None
        hauls = [state.sides[grab.seat] for grab in state.grabs if grab.seat is not None]
        best = max(map(hauls.count, SIDES))
        ranks = [1 if hauls.count(side) == best else 2 for side in state.sides]
        unranked = [] if state.moderator is None else [None]
        return Outcome((*ranks, *unranked), None, "tokens", teams=True)

    def moderator(self, state):
        return state.moderator

    def is_secret_phase(self, state):
        return state.phase == "night"

    def speaks_in(self, state, seat):
        if seat == state.moderator or state.phase == "day":
            return TABLE_CHANNEL
        return state.sides[seat] if state.phase == "dawn" else None

    def hears(self, state, viewer, channel):
        return channel in (TABLE_CHANNEL, *self.view(state, viewer)["sides"])


_ABOUT = About(
    title=phrase("Stakeout"),
    blurb=phrase("For tests."),
    usual_seats=3,
    timer_labels={},
    estimate=lambda *_: Estimate(9, 1),
)
_BOT = Bot(choose_at_random)

LISTING = Listing((Stakeout(),), _ABOUT, {"easy": _BOT, "normal": _BOT, "expert": _BOT})
