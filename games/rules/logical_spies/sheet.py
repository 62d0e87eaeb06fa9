"""The squares of a logic sheet that fill themselves in, each with its reason."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from games.engine.values import Viewer
from games.rules.logical_spies.cards import DECK, Card, suit_of
from games.rules.logical_spies.deduction import Cell, odds
from games.rules.logical_spies.state import Sighting, State, Turn


class Proof(StrEnum):
    """Why a square is known. A capital letter says that the seat has the card; a small one, not."""

    OWN = "O"
    EXPOSED = "E"
    FOLLOWED = "F"
    LAST_LEFT = "L"
    DENIED = "d"
    TAKEN = "t"
    OTHER_OF_SUIT = "s"
    NEEDED_ELSEWHERE = "n"


def sheet_of(state: State, viewer: Viewer) -> dict[Cell, Proof]:
    if viewer is None or not state.settings.assist:
        return _noted(state, viewer, state.turns, ())
    # Where a card ends up is known only once it has been kept.
    adrift = {card for place in state.places for card in place.missing}
    followed = (
        seen
        for seen in state.sightings[viewer]
        if seen.round < state.round or seen.card not in adrift
    )
    return provable(state, viewer, state.turns, followed)


def provable(
    state: State, seat: int, turns: Sequence[Turn], sightings: Iterable[Sighting]
) -> dict[Cell, Proof]:
    """All that a seat can prove. Piles are stacks, so a card once seen can be followed home."""
    proofs = _noted(state, seat, turns, sightings)
    holders = {card: holder for (holder, card), proof in proofs.items() if proof.isupper()}
    shares = odds(state.seats, holders, proofs.keys())
    last_left = {cell: Proof.LAST_LEFT for cell, share in shares.items() if share == 1}
    crowded_out = {cell: Proof.NEEDED_ELSEWHERE for cell, share in shares.items() if share == 0}
    return crowded_out | _with_exclusions(state.seats, last_left | proofs)


def _noted(
    state: State, viewer: Viewer, turns: Sequence[Turn], sightings: Iterable[Sighting]
) -> dict[Cell, Proof]:
    proofs = {(state.owner_of(seen.card), seen.card): Proof.FOLLOWED for seen in sightings}
    if viewer is not None:
        proofs |= {(viewer, card): Proof.OWN for card in state.identities[viewer]}
    for made in (made for turn in turns for made in turn.accusations):
        proofs[made.target, made.card] = Proof.EXPOSED if made.true else Proof.DENIED
    return _with_exclusions(state.seats, proofs)


def _with_exclusions(seats: int, proofs: dict[Cell, Proof]) -> dict[Cell, Proof]:
    held = [cell for cell, proof in proofs.items() if proof.isupper()]
    taken: set[Card] = {card for _holder, card in held}
    settled = {(holder, suit_of(card)) for holder, card in held}
    excluded = {
        (seat, card): Proof.TAKEN if card in taken else Proof.OTHER_OF_SUIT
        for card in DECK
        for seat in range(seats)
        if card in taken or (seat, suit_of(card)) in settled
    }
    return excluded | proofs
