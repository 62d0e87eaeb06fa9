"""Tries each candidate play or pass in the same imagined deals, and the better ones in more."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from games.bots.black_spy.knowledge import Knowledge
from games.bots.black_spy.search import sampling
from games.bots.black_spy.search.card_arrays import Array, numbers, set_of, sets_of
from games.bots.black_spy.search.playout import NOBODY, Playout
from games.bots.black_spy.search.policy import prices, trouble_if_kept
from games.bots.black_spy.search.stakes import losses
from games.rules.black_spy.cards import COLOURS, DECK, Card, colour, is_black, rank
from games.rules.black_spy.scoring import points
from games.rules.black_spy.state import PASS_SIZE

# In each round: how many candidates are still in, and how many more deals they are tried in.
_PLAY_ROUNDS = ((len(DECK), 48), (3, 160))
_PASS_ROUNDS = ((len(DECK), 32), (8, 64), (3, 192))
_APPRAISAL_DEALS = 400
_CARDS_WORTH_PASSING = 6
# A rival who alone has taken this many black cards may well be after them all.
_SUSPICIOUS = 8
# Real rivals may fight a sweep better than imagined ones, so it must promise this much more.
_WARINESS = 6


class Candidate(NamedTuple):
    cards: tuple[Card, ...]
    # Whether it goes on to try for all the black cards.
    sweeps: bool = False


def best_play(known: Knowledge, offered: Sequence[Card], seed: int) -> Card:
    cards = list(dict.fromkeys(_representatives(offered).values()))
    if len(cards) == 1:
        return cards[0]
    hands = _imagine(known, sum(deals for _candidates, deals in _PLAY_ROUNDS), seed)
    candidates = [Candidate((card,)) for card in cards]
    if _may_sweep(known):
        turn = Playout(known, hands[:1], np.array([known.seat])).turn()
        boldest = turn.cards[0, prices(turn, np.array([True])).argmin()]
        candidates.append(Candidate((DECK[boldest],), sweeps=True))
    return _best(known, candidates, hands, _PLAY_ROUNDS, partial(_after_playing, known)).cards[0]


def best_pass(known: Knowledge, seed: int) -> Sequence[Card]:
    hands = _imagine(known, sum(deals for _candidates, deals in _PASS_ROUNDS), seed)
    return _best(known, _passes(known), hands, _PASS_ROUNDS, partial(_after_passing, known)).cards


def expected_points(known: Knowledge, offered: Sequence[Card], seed: int) -> dict[Card, float]:
    """The seat's mean score in this deal after each offered card."""
    representatives = _representatives(offered)
    cards = list(dict.fromkeys(representatives.values()))
    aims = (False, True) if _may_sweep(known) else (False,)
    candidates = [Candidate((card,), sweeps) for card in cards for sweeps in aims]
    scores = _after_playing(known, candidates, _imagine(known, _APPRAISAL_DEALS, seed))
    means = scores[:, known.seat].reshape(len(cards), len(aims), -1).mean(axis=2).min(axis=1)
    return {card: float(means[cards.index(representatives[card])]) for card in offered}


def _representatives(cards: Sequence[Card]) -> dict[Card, Card]:
    """Maps each card to the first that is equal to it, so that only one black Spy is tried."""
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
    candidates: Sequence[Candidate],
    hands: Array,
    rounds: Sequence[tuple[int, int]],
    scores_after: Callable[[Sequence[Candidate], Array], Array],
) -> Candidate:
    lost = dict.fromkeys(candidates, 0.0)
    for kept, deals in rounds:
        candidates = sorted(candidates, key=lost.__getitem__)[:kept]
        found = losses(known, scores_after(candidates, hands[:deals])).reshape(
            len(candidates), deals
        )
        for candidate, loss in zip(candidates, found.sum(axis=1), strict=True):
            lost[candidate] += loss + _WARINESS * deals * candidate.sweeps
        hands = hands[deals:]
    return min(candidates, key=lost.__getitem__)


def _sweepers(known: Knowledge, candidates: Sequence[Candidate], deals: int) -> Array:
    taken, suspects = known.blacks_taken(), np.full(deals, NOBODY)
    if max(taken) == sum(taken) >= _SUSPICIOUS and not taken[known.seat]:
        suspects[::3] = taken.index(max(taken))
    return np.where([[candidate.sweeps] for candidate in candidates], known.seat, suspects).ravel()


def _after_playing(known: Knowledge, candidates: Sequence[Candidate], hands: Array) -> Array:
    playout = Playout(
        known, np.tile(hands, (len(candidates), 1, 1)), _sweepers(known, candidates, len(hands))
    )
    playout.play(numbers(candidate.cards[0] for candidate in candidates).repeat(len(hands)))
    return playout.scores()


def _passes(known: Knowledge) -> list[Candidate]:
    """The passes to try: any three of its worst cards, a short colour, or its lowest to sweep."""
    held = np.array(set_of(known.hand))
    trouble = trouble_if_kept(numbers(known.hand), held, ~held)
    worst = [known.hand[place] for place in np.argsort(-trouble, kind="stable")]
    choices = list(combinations(worst[:_CARDS_WORTH_PASSING], PASS_SIZE))
    for name in COLOURS:
        if len(short := [card for card in worst if colour(card) == name]) <= PASS_SIZE:
            choices.append(tuple(dict.fromkeys(short + worst))[:PASS_SIZE])
    distinct = {tuple(sorted((colour(c), rank(c)) for c in cards)): cards for cards in choices}
    lowest = sorted(worst, key=lambda card: (is_black(card) and points(card) > 1, rank(card)))
    return [*map(Candidate, distinct.values()), Candidate(tuple(lowest[:PASS_SIZE]), sweeps=True)]


def _after_passing(known: Knowledge, candidates: Sequence[Candidate], hands: Array) -> Array:
    """The scores after each pass, when the other seats pass their most troublesome cards."""
    held = sets_of(hands)[..., None]
    order = np.argsort(-trouble_if_kept(hands, held, ~held), axis=2, kind="stable")
    passed = np.tile(np.take_along_axis(hands, order, axis=2), (len(candidates), 1, 1))
    own = [numbers(dict.fromkeys([*candidate.cards, *known.hand])) for candidate in candidates]
    passed[:, known.seat] = np.repeat(own, len(hands), axis=0)
    step = known.view["pass_to"] - known.seat
    passed[..., :PASS_SIZE] = np.roll(passed[..., :PASS_SIZE], step, axis=1)
    return Playout(known, passed, _sweepers(known, candidates, len(hands))).scores()
