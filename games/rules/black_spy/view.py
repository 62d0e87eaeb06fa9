"""What a seat or a spectator may know."""

from collections.abc import Sequence

from games.engine.values import Json, Viewer
from games.rules.black_spy.scoring import points_in
from games.rules.black_spy.state import Deal, Play, State, Trick


def view_of(state: State, viewer: Viewer) -> Json:
    deal = state.deal
    return {
        "phase": "over" if state.over else "pass" if deal.passing else "play",
        "deal": deal.number,
        "dealer": deal.dealer,
        "direction": deal.direction,
        "passed": [bool(cards) for cards in deal.given],
        "turn": deal.turn,
        "trick": _plays(deal.trick),
        "last_trick": _taken_trick(state.last_trick) if state.last_trick else None,
        "tricks": [len(cards) // deal.seats for cards in deal.taken],
        "points": [points_in(cards) for cards in deal.taken],
        "totals": list(state.totals),
        "end_value": state.end_value,
        "deal_limit": state.deal_limit,
        **_own_cards(deal, viewer),
    }


def _own_cards(deal: Deal, viewer: Viewer) -> Json:
    if viewer is None:
        return {"hand": [], "given": [], "received": [], "pass_to": None}
    return {
        "hand": list(deal.hands[viewer]),
        "given": list(deal.given[viewer]),
        "received": [] if deal.passing else list(deal.given[deal.giver_to(viewer)]),
        "pass_to": deal.receiver_from(viewer),
    }


def _plays(plays: Sequence[Play]) -> list[Json]:
    return [{"seat": play.seat, "card": play.card} for play in plays]


def _taken_trick(trick: Trick) -> Json:
    cost = points_in(play.card for play in trick.plays)
    return {"plays": _plays(trick.plays), "taker": trick.taker, "points": cost}
