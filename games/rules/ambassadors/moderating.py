"""Ending each phase: by its timer, or by a human Moderator."""

from dataclasses import replace

from games.engine.chance import Chance
from games.engine.values import Prompt, Timer, Transition, cue, public
from games.rules.ambassadors import day, night, opening
from games.rules.ambassadors.state import CUES, State

# Long enough to say the step aloud. The first dusk also gives everyone time to read their role.
_BEATS = {"first dusk": 25, "dusk": 8, "dawn": 16, "count": 12}
# How long a human Moderator may be silent before the server carries on for them.
_HUMAN_BEATS = 110


def timers(state: State) -> tuple[Timer, ...]:
    key = f"{state.phase}-{state.stage}-{state.extensions}"
    if state.phase == "choosing":
        return (Timer("vote", "choosing"),)
    if state.phase in CUES:
        if state.moderating == "present":
            return (cue(f"{key}-human", _HUMAN_BEATS),)
        first = state.phase == "dusk" and len(state.rounds) == 1
        return (cue(key, _BEATS["first dusk" if first else state.phase]),)
    if state.phase == "night":
        return (Timer("night", key, essential=state.called),)
    if state.phase == "ballot":
        return (Timer("vote", key),)
    whole_day = Timer("day", f"day-{len(state.rounds)}-{state.round.day_extensions}")
    running = () if state.round.out_of_time else (whole_day,)
    return running if state.phase == "day" else (Timer(state.phase, key), *running)


def expire(state: State, timer: Timer, chance: Chance) -> Transition[State]:
    if timer.name == "day":
        return day.run_out_of_time(state)
    if state.phase in CUES and state.moderating == "present":
        away = Transition(replace(state, moderating="away"), (public("moderator_away"),))
        return away.then(_end_phase(away.state, chance))
    return _end_phase(state, chance)


def _end_phase(state: State, chance: Chance) -> Transition[State]:
    match state.phase:
        case "choosing":
            return opening.choose_by_lot(state, chance)
        case "dusk" | "night":
            return night.next_waking(state, chance)
        case "dawn":
            return day.begin_day(state)
        case "day":
            return day.run_out_of_time(state)
        case "defence":
            return day.open_vote(state)
        case "vote":
            return day.close_vote(state)
        case "ballot":
            return day.count_ballot(state, chance)
    return night.dusk(state)


def console(state: State) -> Prompt:
    """The prompt with which a human Moderator ends or extends a phase."""
    offered = ("advance", "extend", *(["return"] if state.moderating == "away" else []))
    return Prompt(f"moderate-{state.stage}-{state.moderator_moves}", "moderate", offered)


def moderate(state: State, order: str, chance: Chance) -> Transition[State]:
    back = (public("moderator_back"),) if state.moderating == "away" else ()
    state = replace(state, moderating="present", moderator_moves=state.moderator_moves + 1)
    change = Transition(state, back)
    if order == "advance":
        return change.then(_end_phase(state, chance))
    if order == "extend":
        return change.then(Transition(_extended(state), (public("extended"),)))
    return change


def _extended(state: State) -> State:
    """Starts the phase's timer again from its full length, by giving it a new key."""
    if state.phase == "day":
        return state.with_round(day_extensions=state.round.day_extensions + 1)
    return replace(state, extensions=state.extensions + 1)


def take_over(state: State) -> Transition[State]:
    """Has the server moderate from now on, since the human Moderator has resigned."""
    return Transition(replace(state, moderating="server"), (public("moderator_away"),))
