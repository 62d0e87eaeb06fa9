"""Dead Drop, the game that docs/adding-a-game.md is written around."""

from dataclasses import dataclass, replace

from games.bots.base import Bot, choose_at_random
from games.catalog import Listing
from games.engine.about import About, Estimate
from games.engine.outcome import Outcome, ranks_by_lowest
from games.engine.rules import Options, Rules
from games.engine.text import phrase as _
from games.engine.values import Prompt, RoundScore, Timer, Transition, private, public

VALUES = (1, 2, 3, 4, 5)


@dataclass(frozen=True)
class State:
    parcels: tuple[int, ...]
    # Each seat's bribes so far. One more than the others have is still sealed.
    bribes: tuple[tuple[int, ...], ...]

    @property
    def opened(self):
        return min(map(len, self.bribes))

    def purse(self, seat):
        return [value for value in VALUES if value not in self.bribes[seat]]

    def scores(self, parcel):
        offers = [bribes[parcel] for bribes in self.bribes]
        best = max((offer for offer in offers if offers.count(offer) == 1), default=None)
        return tuple(self.parcels[parcel] * (offer == best) for offer in offers)


class DeadDrop(Rules[State, Options]):
    game = "dead_drop"
    version = 1
    snapshot_schema = 1
    scored = True
    live_seconds = {"bribe": 30}
    state_type = State
    options_type = Options

    def seat_counts(self, options):
        return range(2, 5)

    def setup(self, seats, options, context):
        parcels = context.chance.stream("parcels").shuffled(VALUES)
        return Transition(State(tuple(parcels), ((),) * seats))

    def prompts(self, state, seat):
        if len(state.bribes[seat]) > state.opened:
            return ()
        return (Prompt(f"bribe-{state.opened}", "bribe", tuple(map(str, state.purse(seat)))),)

    def apply(self, state, seat, prompt, choice, context):
        parcel, bribes = state.opened, list(state.bribes)
        bribes[seat] += (int(choice[0]),)
        state = replace(state, bribes=tuple(bribes))
        events = [public("sealed", seat=seat), private([seat], "you_offered", bribe=choice[0])]
        if state.opened > parcel:
            offers = [each[parcel] for each in state.bribes]
            events.append(public("opened", bribes=offers, scores=list(state.scores(parcel))))
        return Transition(state, tuple(events))

    def timers(self, state):
        return (Timer("bribe", f"bribe-{state.opened}"),)

    def expire(self, state, timer, context):
        change = Transition(state)
        for seat in range(len(state.bribes)):
            for prompt in self.prompts(state, seat):
                lowest = prompt.offered[:1]
                change = change.then(self.apply(change.state, seat, prompt, lowest, context))
        return change

    def view(self, state, viewer):
        return {
            "parcel_on_offer": list(state.parcels[state.opened :][:1]),
            "bribes_paid": [list(bribes[: state.opened]) for bribes in state.bribes],
            "your_purse": [] if viewer is None else state.purse(viewer),
        }

    def rounds(self, state):
        return tuple(RoundScore(n + 1, state.scores(n)) for n in range(state.opened))

    def outcome(self, state):
        if state.opened < len(VALUES):
            return None
        totals = tuple(map(sum, zip(*map(state.scores, range(state.opened)), strict=True)))
        return Outcome(ranks_by_lowest([-total for total in totals]), totals, "parcels_gone")


def match_the_parcel(sight, prompt, random):
    (worth,) = sight.view["parcel_on_offer"]
    return [min(prompt.offered, key=lambda bribe: abs(int(bribe) - worth - random.random()))]


ABOUT = About(
    title=_("Dead Drop"),
    blurb=_("Five parcels, five bribes. Spend the right one on each."),
    usual_seats=3,
    timer_labels={"bribe": _("Each bribe")},
    estimate=lambda seats, options: Estimate(moves=5 * seats, minutes=2),
    rules=(
        _("Parcels worth 1 to 5 come up in a random order. Everyone offers a bribe, in secret."),
        _("You have the bribes 1 to 5, once each. The highest that nobody matched takes it."),
    ),
)

_SHREWD = Bot(match_the_parcel)
LISTING = Listing(
    (DeadDrop(),), ABOUT, {"easy": Bot(choose_at_random), "normal": _SHREWD, "expert": _SHREWD}
)
