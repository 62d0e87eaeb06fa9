"""Discussion, accusations, votes and the final ballot."""

from dataclasses import replace

from games.engine.chance import Chance
from games.engine.values import Transition, public
from games.rules.ambassadors.removal import ended_if_decided, remove
from games.rules.ambassadors.state import Cause, Pick, State, Trial, most_named


def begin_day(state: State) -> Transition[State]:
    return Transition(state.entering("day"), (public("day", round=len(state.rounds)),))


def accuse(state: State, seat: int, accused: int) -> Transition[State]:
    state = state.with_round(trials=(*state.round.trials, Trial(seat, accused)))
    return Transition(state.entering("defence"), (public("accused", seat=seat, accused=accused),))


def open_vote(state: State) -> Transition[State]:
    opened = public("vote_opened", accused=state.round.trials[-1].accused, needed=state.majority)
    return Transition(state.entering("vote"), (opened,))


def vote(state: State, seat: int, *, yes: bool) -> Transition[State]:
    *earlier, trial = state.round.trials
    trial = replace(trial, yes=(*trial.yes, seat)) if yes else replace(trial, no=(*trial.no, seat))
    voted = Transition(
        state.with_round(trials=(*earlier, trial)), (public("voted", seat=seat, yes=yes),)
    )
    everyone = len(trial.yes) + len(trial.no) == len(state.alive)
    return voted.then(close_vote(voted.state)) if everyone else voted


def close_vote(state: State) -> Transition[State]:
    trial = state.round.trials[-1]
    carried = len(trial.yes) >= state.majority
    verdict = public(
        "verdict", accused=trial.accused, yes=len(trial.yes), needed=state.majority, carried=carried
    )
    closed = Transition(state, (verdict,))
    if carried:
        return closed.then(_deport(state, trial.accused, "vote"))
    if state.round.out_of_time or len(state.round.trials) == len(state.alive):
        return closed.then(open_ballot(state))
    return closed.then(Transition(state.entering("day")))


def run_out_of_time(state: State) -> Transition[State]:
    """Ends the day's talk and opens the ballot. An accusation that is under way finishes first."""
    late = Transition(state.with_round(out_of_time=True), (public("day_ran_out"),))
    return late.then(open_ballot(late.state)) if state.phase == "day" else late


def open_ballot(state: State) -> Transition[State]:
    opened = public("ballot_opened", round=len(state.rounds))
    return Transition(state.entering("ballot"), (opened,))


def name_in_ballot(state: State, seat: int, target: int, chance: Chance) -> Transition[State]:
    state = state.with_round(ballots=(*state.round.ballots, Pick(seat, target)))
    named = Transition(state, (public("named", seat=seat, target=target),))
    everyone = len(state.round.ballots) == len(state.alive)
    return named.then(count_ballot(state, chance)) if everyone else named


def count_ballot(state: State, chance: Chance) -> Transition[State]:
    tied = most_named(state.round.ballots) or list(state.alive)
    deported = chance.stream(f"ballot-{len(state.rounds)}").shuffled(tied)[0]
    votes = sum(ballot.target == deported for ballot in state.round.ballots)
    state = state.with_round(by_lot=len(tied) > 1)
    counted = public("ballot_counted", seat=deported, votes=votes, tied=tied)
    return Transition(state, (counted,)).then(_deport(state, deported, "ballot"))


def _deport(state: State, seat: int, cause: Cause) -> Transition[State]:
    removed = remove(state.entering("count"), seat, cause)
    return Transition(ended_if_decided(removed.state, round_complete=True), removed.events)
