"""Choosing a Moderator, and dealing the roles."""

from dataclasses import replace

from games.engine.chance import Chance
from games.engine.high_card import draw_highest
from games.engine.values import Transition, private, public
from games.rules.ambassadors import night, roles
from games.rules.ambassadors.state import Pick, State, most_named


def choose_by_lot(state: State, chance: Chance) -> Transition[State]:
    seat = chance.stream("moderator").shuffled(state.electors or state.alive)[0]
    return _appoint(state, seat, "random", chance)


def choose_by_high_card(state: State, chance: Chance) -> Transition[State]:
    seats = state.electors or state.alive
    seat, draws = draw_highest(seats, roles.PACK, roles.height, chance.stream("moderator"))
    drawn = Transition(state, (public("moderator_drawn", draws=draws),))
    return drawn.then(_appoint(state, seat, "high_card", chance))


def nominate(state: State, seat: int, nominee: int, chance: Chance) -> Transition[State]:
    state = replace(state, nominations=(*state.nominations, Pick(seat, nominee)))
    named = Transition(state, (public("nominated", seat=seat, target=nominee),))
    return named.then(_count_nominations(state, chance))


def withdraw_elector(state: State, seat: int, chance: Chance) -> Transition[State]:
    """Starts the vote for a Moderator again, without someone who has left during it."""
    electors = tuple(elector for elector in state.electors if elector != seat)
    state = replace(state, electors=electors, nominations=(), stage=state.stage + 1)
    return Transition(state) if electors else choose_by_lot(state, chance)


def _count_nominations(state: State, chance: Chance) -> Transition[State]:
    """Until the vote is unanimous, those who did not back the front runner are asked again."""
    if len(state.nominations) < len(state.electors):
        return Transition(state)
    leaders = most_named(state.nominations)
    standing = tuple(pick for pick in state.nominations if [pick.target] == leaders)
    if len(standing) == len(state.electors):
        return _appoint(state, leaders[0], "unanimous", chance)
    reopened = replace(state, nominations=standing, stage=state.stage + 1)
    return Transition(reopened, (public("not_unanimous", leaders=leaders),))


def _appoint(state: State, seat: int, how: str, chance: Chance) -> Transition[State]:
    state = replace(
        state,
        moderator=seat,
        moderating="present" if seat in state.electors else "server",
        alive=tuple(other for other in state.alive if other != seat),
        nominations=(),
    )
    chosen = Transition(state, (public("moderator_chosen", seat=seat, how=how),))
    return chosen.then(deal_roles(state, chance))


def deal_roles(state: State, chance: Chance) -> Transition[State]:
    players = len(state.alive)
    dealt = roles.deal(players, state.lineup, chance.stream("roles"))
    cards = dict(zip(state.alive, dealt, strict=True))
    seats = players + (state.moderator is not None)
    state = replace(state, cards=tuple(map(cards.get, range(seats))))
    spies = state.living("spy")
    events = [
        public("roles_dealt", players=players, spies=len(spies)),
        *(private([s], "role_dealt", role=state.role(s), card=card) for s, card in cards.items()),
        private(spies, "spies_met", spies=list(spies)),
    ]
    if state.moderator is not None:
        events.append(private([state.moderator], "roles_shown", cards=list(state.cards)))
    return Transition(state, tuple(events)).then(night.dusk(state))
