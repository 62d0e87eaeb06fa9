"""What a viewer may know."""

from games.engine.values import Json, Viewer
from games.rules.logical_spies.cards import DECK
from games.rules.logical_spies.server_search import unrouted
from games.rules.logical_spies.sheet import Proof, provable, sheet_of
from games.rules.logical_spies.state import Replay, State, Turn


def view_of(state: State, viewer: Viewer) -> Json:
    own = None if viewer is None else state.places[viewer]
    return {
        "phase": state.phase,
        "round": state.round,
        "dealer": state.dealers[-1],
        "identity": [] if viewer is None else list(state.identities[viewer]),
        "holding": own.holding if own else None,
        "sought": list(own.missing) if own else [],
        "piles": [len(place.pile) for place in state.places],
        "looking": [seat for seat, place in enumerate(state.places) if place.holding],
        "missing": [len(place.missing) for place in state.places],
        "unrouted": unrouted(state) if state.phase == "orders" else [],
        "replay": state.replay and _replay_json(state.replay, viewer),
        "accuser": state.accuser,
        "turns": [turn_json(turn) for turn in state.turns if turn.round == state.round],
        "exposed": _answers(state, true=True),
        "denied": _answers(state, true=False),
        "out": list(state.out),
        "known": _sheet_json(state, viewer),
    }


def debrief_of(state: State) -> Json:
    return {
        # A resignation ends a two-seat game without the rules knowing.
        "phase": "over",
        "accuser": None,
        "identities": [list(cards) for cards in state.identities],
        "debrief": [
            turn_json(turn) | {"could_prove": _could_prove(state, number)}
            for number, turn in enumerate(state.turns)
        ],
    }


def turn_json(turn: Turn) -> Json:
    made = [vars(accusation).copy() for accusation in turn.accusations]
    return {"round": turn.round, "seat": turn.seat, "accusations": made}


def _could_prove(state: State, number: int) -> list[Json]:
    """The hidden cards that a player could have been sure of as their turn began."""
    turn = state.turns[number]
    seen = (sighting for sighting in state.sightings[turn.seat] if sighting.round <= turn.round)
    proofs = provable(state, turn.seat, state.turns[:number], seen)
    return [
        {"target": target, "card": card, "proof": proof.value}
        for target, cards in enumerate(state.identities)
        for card in cards
        if (proof := proofs.get((target, card))) in (Proof.FOLLOWED, Proof.LAST_LEFT)
    ]


def _answers(state: State, *, true: bool) -> list[list[str]]:
    answered = dict.fromkeys(made for made in state.accusations if made.true == true)
    return [[made.card for made in answered if made.target == seat] for seat in range(state.seats)]


def _sheet_json(state: State, viewer: Viewer) -> dict[str, str]:
    proofs, seats = sheet_of(state, viewer), range(state.seats)
    return {card: "".join(proofs.get((seat, card), ".") for seat in seats) for card in DECK}


def _replay_json(replay: Replay, viewer: Viewer) -> Json:
    errands = [
        {"seat": errand.seat, "pile": errand.pile, "to": errand.to}
        | ({"card": errand.card} if errand.seat == viewer else {})
        for errand in replay.errands
    ]
    return {"piles": list(replay.piles), "missing": list(replay.missing), "errands": errands}
