"""What each seat is asked."""

from collections.abc import Iterable

from games.engine.values import Prompt
from games.rules.ambassadors import moderating, night
from games.rules.ambassadors.state import State


def prompt_for(state: State, seat: int) -> Prompt | None:
    if state.phase == "choosing":
        asked = seat in state.electors and all(pick.seat != seat for pick in state.nominations)
        return _question(state, "nominate", state.electors if asked else ())
    if seat == state.moderator:
        return None if state.moderating == "server" else moderating.console(state)
    if seat not in state.alive:
        return None
    if state.phase == "night":
        return _question(state, "pick", night.may_pick(state, seat))
    return _by_day(state, seat)


def _by_day(state: State, seat: int) -> Prompt | None:
    today = state.round
    others = (other for other in state.alive if other != seat)
    if state.phase == "day" and all(trial.accuser != seat for trial in today.trials):
        return _question(state, "accuse", others)
    if state.phase == "defence" and seat == today.trials[-1].accused:
        return _question(state, "rest", ["done"])
    if state.phase == "vote" and seat not in today.trials[-1].yes + today.trials[-1].no:
        return _question(state, "vote", ["yes", "no"])
    if state.phase == "ballot" and all(ballot.seat != seat for ballot in today.ballots):
        return _question(state, "ballot", others)
    return None


def _question(state: State, kind: str, choices: Iterable[object]) -> Prompt | None:
    offered = tuple(map(str, choices))
    return Prompt(f"{kind}-{state.stage}", kind, offered) if offered else None
