"""Accusations, going out, and the end of a round."""

from dataclasses import replace

from games.engine.chance import Chance
from games.engine.values import Prompt, Transition, public
from games.rules.logical_spies.cards import SUITS, Card, suit_of
from games.rules.logical_spies.dealing import deal_round
from games.rules.logical_spies.state import Accusation, State, Turn

STOP = "stop"


def choice_naming(target: int, card: Card) -> str:
    return f"{target}:{card}"


def begin_turn(state: State, seat: int) -> Transition[State]:
    state = replace(state, phase="accuse", turns=(*state.turns, Turn(state.round, seat)))
    return Transition(state, (public("turn_started", seat=seat),))


def turn_key(state: State) -> str:
    turn = state.turns[-1]
    return f"accuse-{turn.round}-{turn.seat}-{len(turn.accusations)}"


def accuse_prompt(state: State, seat: int) -> Prompt:
    choices = (
        choice_naming(target, card)
        for target in state.opponents(seat)
        for hidden in state.hidden(target)
        for card in SUITS[suit_of(hidden)]
        if card not in state.face_up
    )
    return Prompt(turn_key(state), "accuse", (STOP, *choices))


def accuse(state: State, choice: str, chance: Chance) -> Transition[State]:
    turn = state.turns[-1]
    if choice == STOP:
        stopped = Transition(state, (public("stopped", seat=turn.seat),))
        return stopped.then(_end_turn(state, chance))
    named, _colon, card = choice.partition(":")
    target = int(named)
    made = Accusation(target, card, card in state.identities[target])
    turn = replace(turn, accusations=(*turn.accusations, made))
    state = replace(state, turns=(*state.turns[:-1], turn))
    answered = Transition(state, (public("accused", seat=turn.seat, **vars(made)),))
    if not made.true:
        return answered.then(_end_turn(state, chance))
    if state.hidden(target):
        return answered
    out = (*state.out, target)
    state = replace(state, out=out, phase="over" if len(out) == state.seats - 1 else "accuse")
    return answered.then(Transition(state, (public("went_out", seat=target),)))


def _end_turn(state: State, chance: Chance) -> Transition[State]:
    order = state.left_of(state.dealers[-1])
    if later := order[order.index(state.turns[-1].seat) + 1 :]:
        return begin_turn(state, later[0])
    if state.round == state.settings.round_limit:
        return Transition(replace(state, phase="over"))
    return deal_round(state, order[0], chance)
