"""What a seat or a spectator may know."""

from collections.abc import Iterable

from games.engine.values import Json, Viewer
from games.rules.ambassadors import night
from games.rules.ambassadors.roles import cast
from games.rules.ambassadors.state import Pick, Round, State, Trial


def view_of(state: State, viewer: Viewer) -> Json:
    return _public(state) | _private(state, viewer)


def _public(state: State) -> Json:
    current = state.round if state.rounds else Round()
    players = sum(card is not None for card in state.cards)
    return {
        "phase": state.phase,
        "round": len(state.rounds),
        "awake": state.awake,
        "alive": list(state.alive),
        "spy_count": cast(players, state.lineup)["spy"] if players else None,
        "removed": [
            removal | {"round": number}
            for number, past in enumerate(state.rounds, start=1)
            for removal in _removals(state, past)
        ],
        "moderator": state.moderator,
        "moderating": state.moderating,
        "nominations": _picks(state.nominations),
        "target": current.target,
        "saved": current.saved,
        "accusers": [trial.accuser for trial in current.trials],
        "trial": _trial(current.trials[-1]) if current.trials else None,
        "majority": state.majority,
        "ballots": _picks(current.ballots),
        "by_lot": current.by_lot,
    }


def _private(state: State, viewer: Viewer) -> Json:
    known: Json = {"role": None, "card": None, "known": [], "picks": [], "own_picks": []}
    if viewer is None or not state.cards:
        return known
    moderates = viewer == state.moderator
    known |= {"role": "moderator" if moderates else state.role(viewer), "card": state.cards[viewer]}
    if not moderates and viewer not in state.alive:
        return known
    allies = state.living("spy") if state.role(viewer) == "spy" else ()
    tonight = state.round.picks if state.phase == "night" or moderates else ()
    return known | {
        "known": [_identity(state, seat) for seat in (state.alive if moderates else allies)],
        "picks": _picks(p for p in tonight if viewer in night.who_sees_pick(state, p.seat)),
        "own_picks": [p.target for past in state.rounds for p in past.picks if p.seat == viewer],
    }


def debrief(state: State) -> Json:
    """Every role and every night's picks, for when the game is over."""
    return {
        "roles": [_identity(state, seat) for seat, card in enumerate(state.cards) if card],
        "rounds": [
            public_round(state, past) | {"picks": _picks(past.picks)}
            for past in state.rounds
            if past.resolved
        ],
    }


def public_round(state: State, past: Round) -> Json:
    return {
        "target": past.target,
        "saved": past.saved,
        "trials": [_trial(trial) for trial in past.trials],
        "ballots": _picks(past.ballots),
        "by_lot": past.by_lot,
        "removed": _removals(state, past),
    }


def _identity(state: State, seat: int) -> Json:
    return {"seat": seat, "role": state.role(seat), "card": state.cards[seat]}


def _removals(state: State, past: Round) -> list[Json]:
    return [_identity(state, removal.seat) | {"cause": removal.cause} for removal in past.removals]


def _picks(picks: Iterable[Pick]) -> list[Json]:
    return [{"seat": pick.seat, "target": pick.target} for pick in picks]


def _trial(trial: Trial) -> Json:
    votes = {"yes": list(trial.yes), "no": list(trial.no)}
    return {"accuser": trial.accuser, "accused": trial.accused, **votes}
