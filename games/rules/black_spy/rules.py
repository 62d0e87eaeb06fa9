"""Black Spy, as the engine sees it."""

from pydantic import Field

from games.engine.outcome import Outcome, ranks_by_lowest
from games.engine.rules import Options, Rules
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.engine.values import (
    Context,
    Json,
    Prompt,
    RoundScore,
    Timer,
    Transition,
    Viewer,
    public,
)
from games.rules.black_spy.dealing import deal_cards, draw_for_dealer
from games.rules.black_spy.moves import pass_cards, play_card
from games.rules.black_spy.scoring import END_VALUES
from games.rules.black_spy.state import PASS_SIZE, State
from games.rules.black_spy.timeouts import cautious_pass, cautious_play
from games.rules.black_spy.tricks import legal_cards
from games.rules.black_spy.view import view_of


class BlackSpyOptions(Options):
    deals: int | None = Field(default=None, ge=1, le=1000)


class BlackSpy(Rules[State, BlackSpyOptions]):
    game = "black_spy"
    version = 1
    snapshot_schema = 1
    scored = True
    live_seconds = {"pass": 60, "play": 30}
    state_type = State
    options_type = BlackSpyOptions

    def seat_counts(self, options: BlackSpyOptions) -> range:
        return range(min(END_VALUES), max(END_VALUES) + 1)

    def setup(self, seats: int, options: BlackSpyOptions, context: Context) -> Transition[State]:
        dealer, drawn = draw_for_dealer(seats, context.chance)
        deal, dealt = deal_cards(1, dealer, seats, context.chance)
        return Transition(State(options.deals, deal), (drawn, *dealt))

    def prompts(self, state: State, seat: int) -> tuple[Prompt, ...]:
        deal = state.deal
        hand = deal.hands[seat]
        if deal.passing and not deal.given[seat]:
            return (Prompt(f"pass-{deal.number}", "pass", hand, choose=PASS_SIZE),)
        if deal.turn != seat:
            return ()
        led = deal.trick[0].card if deal.trick else None
        legal = legal_cards(hand, led, opening=deal.trick_number == 1)
        limit = None if legal == hand else "follow" if led else "opening"
        return (Prompt(f"play-{deal.number}-{deal.trick_number}", "play", legal, limit=limit),)

    def coming_prompt(self, state: State, seat: int) -> Prompt | None:
        deal = state.deal
        hand = deal.hands[seat]
        if deal.passing or deal.turn == seat or not hand:
            return None
        return Prompt(f"next-{deal.number}-{len(hand)}", "play", hand)

    def why_not(self, state: State, seat: int, prompt: Prompt, item: str) -> Phrase:
        if item not in state.deal.hands[seat]:
            return _("“%(card)s” is not in your hand.", card=item)
        if prompt.limit == "opening":
            return _("The first lead of a deal cannot be black.")
        led = state.deal.trick[0].card
        return _("You hold the colour or the rank of %(led)s, so you must follow it.", led=led)

    def apply(
        self, state: State, seat: int, prompt: Prompt, choice: tuple[str, ...], context: Context
    ) -> Transition[State]:
        if prompt.type == "pass":
            return pass_cards(state, seat, choice)
        return play_card(state, seat, choice[0], context.chance)

    def timers(self, state: State) -> tuple[Timer, ...]:
        deal = state.deal
        if deal.passing:
            return (Timer("pass", f"pass-{deal.number}"),)
        return (Timer("play", f"play-{deal.number}-{deal.trick_number}-{deal.turn}"),)

    def expire(self, state: State, timer: Timer, context: Context) -> Transition[State]:
        change = Transition(state)
        played = [play.card for play in state.deal.trick]
        for seat in range(state.deal.seats):
            for prompt in self.prompts(state, seat):
                if prompt.type == "pass":
                    choice = tuple(cautious_pass(prompt.offered))
                else:
                    choice = (cautious_play(prompt.offered, played),)
                change = change.then(Transition(change.state, (public("timed_out", seat=seat),)))
                change = change.then(self.apply(change.state, seat, prompt, choice, context))
        return change

    def view(self, state: State, viewer: Viewer) -> Json:
        return view_of(state, viewer)

    def rounds(self, state: State) -> tuple[RoundScore, ...]:
        return tuple(
            RoundScore(
                number,
                line.scores,
                {"dealer": line.dealer, "direction": line.direction, "all_black": line.all_black},
            )
            for number, line in enumerate(state.scorepad, start=1)
        )

    def figures(self, state: State, seat: int) -> dict[str, int]:
        return {
            "deals": len(state.scorepad),
            "clean_deals": sum(line.scores[seat] <= 0 for line in state.scorepad),
            "all_black": sum(line.all_black == seat for line in state.scorepad),
        }

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        totals = state.totals
        reason = "end_value" if max(totals) >= state.end_value else "deal_limit"
        return Outcome(ranks_by_lowest(totals), totals, reason)
