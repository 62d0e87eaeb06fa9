"""Tries each plan in the same imagined deals, and spends more deals on the better plans."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from games.bots.black_spy.knowledge import Knowledge
from games.bots.black_spy.search import sampling
from games.bots.black_spy.search.habits import prices, trouble_if_kept
from games.bots.black_spy.search.playout import NOBODY, Playout
from games.bots.black_spy.search.stakes import losses
from games.bots.black_spy.search.tables import Array, numbers, set_of, sets_of
from games.rules.black_spy.cards import COLOURS, DECK, Card, colour, is_black, rank
from games.rules.black_spy.scoring import points
from games.rules.black_spy.state import PASS_SIZE

# In each round: how many plans are still in, and how many more deals they are tried in.
_PLAY_ROUNDS = ((len(DECK), 48), (3, 160))
_PASS_ROUNDS = ((len(DECK), 32), (8, 64), (3, 192))
_APPRAISAL_DEALS = 400
_CARDS_WORTH_PASSING = 6
# A rival who alone has taken this many black cards may well be after them all.
_SUSPICIOUS = 8
# Real rivals may fight a sweep better than imagined ones, so it must promise this much more.
_WARINESS = 6


class Plan(NamedTuple):
    cards: tuple[Card, ...]
    # Whether it goes on to try for all the black cards.
    sweeps: bool = False


def best_play(known: Knowledge, offered: Sequence[Card], seed: int) -> Card:
    cards = list(dict.fromkeys(_stand_ins(offered).values()))
    if len(cards) == 1:
        return cards[0]
    hands = _imagine(known, sum(deals for _plans, deals in _PLAY_ROUNDS), seed)
    plans = [Plan((card,)) for card in cards]
    if _may_sweep(known):
        turn = Playout(known, hands[:1], np.array([known.seat])).turn()
        boldest = turn.cards[0, prices(turn, np.array([True])).argmin()]
        plans.append(Plan((DECK[boldest],), sweeps=True))
    return _best(known, plans, hands, _PLAY_ROUNDS, partial(_after_playing, known)).cards[0]


def best_pass(known: Knowledge, seed: int) -> Sequence[Card]:
    hands = _imagine(known, sum(deals for _plans, deals in _PASS_ROUNDS), seed)
    return _best(known, _passes(known), hands, _PASS_ROUNDS, partial(_after_passing, known)).cards


def expected_points(known: Knowledge, offered: Sequence[Card], seed: int) -> dict[Card, float]:
    stand_ins = _stand_ins(offered)
    cards = list(dict.fromkeys(stand_ins.values()))
    aims = (False, True) if _may_sweep(known) else (False,)
    plans = [Plan((card,), sweeps) for card in cards for sweeps in aims]
    scores = _after_playing(known, plans, _imagine(known, _APPRAISAL_DEALS, seed))
    means = scores[:, known.seat].reshape(len(cards), len(aims), -1).mean(axis=2).min(axis=1)
    return {card: float(means[cards.index(stand_ins[card])]) for card in offered}


def _stand_ins(cards: Sequence[Card]) -> dict[Card, Card]:
    """One black Spy does for them all."""
    first = {(colour(card), rank(card)): card for card in reversed(cards)}
    return {card: first[colour(card), rank(card)] for card in cards}


def _imagine(known: Knowledge, count: int, seed: int) -> Array:
    random = np.random.default_rng(seed)
    return sampling.deals(known, sampling.likelihoods(known, random), count, random)


def _may_sweep(known: Knowledge) -> bool:
    taken = known.blacks_taken()
    return taken[known.seat] == sum(taken)


def _best(
    known: Knowledge,
    plans: Sequence[Plan],
    hands: Array,
    rounds: Sequence[tuple[int, int]],
    scores_after: Callable[[Sequence[Plan], Array], Array],
) -> Plan:
    lost = dict.fromkeys(plans, 0.0)
    for kept, deals in rounds:
        plans = sorted(plans, key=lost.__getitem__)[:kept]
        found = losses(known, scores_after(plans, hands[:deals])).reshape(len(plans), deals)
        for plan, loss in zip(plans, found.sum(axis=1), strict=True):
            lost[plan] += loss + _WARINESS * deals * plan.sweeps
        hands = hands[deals:]
    return min(plans, key=lost.__getitem__)


def _sweepers(known: Knowledge, plans: Sequence[Plan], deals: int) -> Array:
    taken, suspects = known.blacks_taken(), np.full(deals, NOBODY)
    if max(taken) == sum(taken) >= _SUSPICIOUS and not taken[known.seat]:
        suspects[::3] = taken.index(max(taken))
    return np.where([[plan.sweeps] for plan in plans], known.seat, suspects).ravel()


def _after_playing(known: Knowledge, plans: Sequence[Plan], hands: Array) -> Array:
    playout = Playout(
        known, np.tile(hands, (len(plans), 1, 1)), _sweepers(known, plans, len(hands))
    )
    playout.play(numbers(plan.cards[0] for plan in plans).repeat(len(hands)))
    return playout.scores()


def _passes(known: Knowledge) -> list[Plan]:
    """Any three of its worst cards, the whole of a short colour, or its lowest so as to sweep."""
    held = np.array(set_of(known.hand))
    trouble = trouble_if_kept(numbers(known.hand), held, ~held)
    worst = [known.hand[place] for place in np.argsort(-trouble, kind="stable")]
    choices = list(combinations(worst[:_CARDS_WORTH_PASSING], PASS_SIZE))
    for name in COLOURS:
        if len(short := [card for card in worst if colour(card) == name]) <= PASS_SIZE:
            choices.append(tuple(dict.fromkeys(short + worst))[:PASS_SIZE])
    distinct = {tuple(sorted((colour(c), rank(c)) for c in cards)): cards for cards in choices}
    lowest = sorted(worst, key=lambda card: (is_black(card) and points(card) > 1, rank(card)))
    return [*map(Plan, distinct.values()), Plan(tuple(lowest[:PASS_SIZE]), sweeps=True)]


def _after_passing(known: Knowledge, plans: Sequence[Plan], hands: Array) -> Array:
    """Each hand is put in order with its pass first. The others pass their most troublesome."""
    held = sets_of(hands)[..., None]
    order = np.argsort(-trouble_if_kept(hands, held, ~held), axis=2, kind="stable")
    passed = np.tile(np.take_along_axis(hands, order, axis=2), (len(plans), 1, 1))
    own = [numbers(dict.fromkeys([*plan.cards, *known.hand])) for plan in plans]
    passed[:, known.seat] = np.repeat(own, len(hands), axis=0)
    step = known.view["pass_to"] - known.seat
    passed[..., :PASS_SIZE] = np.roll(passed[..., :PASS_SIZE], step, axis=1)
    return Playout(known, passed, _sweepers(known, plans, len(hands))).scores()
