"""Dusk, the picks, and dawn."""

from games.engine.chance import Chance
from games.engine.values import Transition, private, public
from games.rules.ambassadors.removal import ended_if_decided, remove
from games.rules.ambassadors.roles import Role
from games.rules.ambassadors.state import Pick, Round, State, most_named

_CALLING_ORDER: tuple[Role, ...] = ("spy", "investigator", "diplomat")


def dusk(state: State) -> Transition[State]:
    state = state.entering("dusk", rounds=(*state.rounds, Round()))
    return Transition(state, (public("dusk", round=len(state.rounds)),))


def next_waking(state: State, chance: Chance) -> Transition[State]:
    """Wakes the next role, or everyone at once, or ends the night.

    In a called night every role has its turn, alive or not, so that its length tells nothing.
    """
    if state.phase == "night" and state.awake in (None, _CALLING_ORDER[-1]):
        return _dawn(state, chance)
    following = _CALLING_ORDER.index(state.awake) + 1 if state.awake else 0
    awake = _CALLING_ORDER[following] if state.called else None
    woken = public("night", round=len(state.rounds), awake=awake)
    return Transition(state.entering("night", awake=awake), (woken,))


def may_pick(state: State, seat: int) -> tuple[int, ...]:
    """Whom a living seat may pick now, if anyone."""
    role = state.role(seat)
    if state.awake not in (None, role) or any(pick.seat == seat for pick in state.round.picks):
        return ()
    if role == "spy":
        return tuple(other for other in state.alive if state.role(other) != "spy")
    return tuple(other for other in state.alive if other != seat or role == "diplomat")


def who_sees_pick(state: State, seat: int) -> tuple[int, ...]:
    team = state.living("spy") if state.role(seat) == "spy" else (seat,)
    return team if state.moderator is None else (*team, state.moderator)


def pick(state: State, seat: int, target: int, chance: Chance) -> Transition[State]:
    state = state.with_round(picks=(*state.round.picks, Pick(seat, target)))
    seen = private(who_sees_pick(state, seat), "picked", seat=seat, target=target)
    picked = Transition(state, (seen,))
    if not state.called and len(state.round.picks) == len(state.alive):
        return picked.then(_dawn(state, chance))
    return picked


def _dawn(state: State, chance: Chance) -> Transition[State]:
    def picks_of(role: Role) -> list[Pick]:
        return [pick for pick in state.round.picks if state.role(pick.seat) == role]

    number = len(state.rounds)
    tied = most_named(picks_of("spy"))
    target = chance.stream(f"target-{number}").shuffled(tied)[0] if tied else None
    saved = any(pick.target == target for pick in picks_of("diplomat"))
    caught = [p.target for p in picks_of("investigator") if state.role(p.target) == "spy"]

    change = Transition(
        state.with_round(resolved=True, target=target, saved=saved).entering("dawn", awake=None),
        (public("dawn", round=number, target=target, saved=saved),),
    )
    if target is not None and not saved:
        change = change.then(remove(change.state, target, "spies"))
    for spy in caught:
        change = change.then(remove(change.state, spy, "investigator"))
    return Transition(ended_if_decided(change.state, round_complete=False), change.events)
