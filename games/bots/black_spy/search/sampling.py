"""Samples the hidden hands. They fit every known fact, and mostly fit how each seat has played."""

import numpy as np
from numpy.random import Generator

from games.bots.black_spy.knowledge import Knowledge
from games.bots.black_spy.search.card_arrays import (
    BIT,
    IS_BLACK,
    NUMBER,
    POINTS,
    RANK,
    Array,
    numbers,
    set_of,
    sets_of,
)
from games.bots.black_spy.search.policy import Trick, Turn, prices

_IMPOSSIBLE = -1000
_SHUFFLES = 24
_MOST_ATTEMPTS = 20
_TRIAL_DEALS = 64
# How sure it is that a player would have played a far better card, had they held it.
_TRUST = 0.9
_LEAST_LIKELY = -4
_CHANCE_OF_BEING_PASSED = np.where(
    IS_BLACK & (POINTS > 1), np.where(RANK > 7, 0.8, 0.65), np.maximum(RANK - 8, 0) * 0.08
)


def likelihoods(known: Knowledge, random: Generator) -> Array:
    """The logarithm of how well each card suits each seat. The last row is for forgotten cards."""
    fits = np.zeros((known.seats + 1, len(BIT)), dtype=np.float32)
    if known.view["given"]:
        # Whoever it passed to has passed its own dangers on, and been given no others.
        fits[known.view["pass_to"]] = np.log(1 - _CHANCE_OF_BEING_PASSED)
    for seat, card in known.lacks():
        fits[seat, NUMBER[card]] = _IMPOSSIBLE
    if known.tricks or known.trick:
        fits[:-1] += _read_the_plays(known, deals(known, fits, _TRIAL_DEALS, random))
    return fits


def deals(known: Knowledge, fits: Array, count: int, random: Generator) -> Array:
    """Samples `count` deals, as cards by deal, seat and place in the hand.

    The last place is void if the seat has just played.
    """
    placed = known.holders() | dict.fromkeys(known.hand, known.seat)
    hands = np.zeros((count, known.seats, len(known.hand)), dtype=np.int64)
    seats: list[int] = []
    places: list[int] = []
    for seat in range(known.seats):
        certain = numbers(card for card, holder in placed.items() if holder == seat)
        hands[:, seat, : len(certain)] = certain
        places += range(len(certain), known.cards_held_by(seat))
        seats += [seat] * (len(places) - len(seats))
    loose = numbers(card for card in known.hidden() if card not in placed)
    owners = np.array(seats + [known.seats] * (len(loose) - len(seats)), dtype=np.int64)
    hands[:, seats, places] = _shuffled(loose, owners, fits, count, random)[: len(seats)].T
    return hands


def _shuffled(loose: Array, owners: Array, fits: Array, count: int, random: Generator) -> Array:
    """Deals at random, then swaps pairs of cards, more readily where both would fit better."""
    cards = random.permuted(np.tile(loose[:, None], count), axis=0)
    rows, half = owners[:, None] * len(BIT), len(loose) // 2
    for _attempt in range(_MOST_ATTEMPTS):
        for _shuffle in range(_SHUFFLES):
            order = random.permutation(len(loose))
            left, right = order[:half], order[half : 2 * half]
            ours, theirs, us, them = cards[left], cards[right], rows[left], rows[right]
            gain = fits.take(us + theirs) + fits.take(them + ours)
            gain -= fits.take(us + ours) + fits.take(them + theirs)
            swapped = 2 * random.random(gain.shape, dtype=np.float32) - 1 < np.tanh(gain / 2)
            change = (theirs - ours) * swapped
            cards[left], cards[right] = ours + change, theirs - change
        faults = (fits.take(rows + cards) < _IMPOSSIBLE / 2).sum(axis=0)
        if np.median(faults) == 0:
            break
    return cards[:, np.resize(np.flatnonzero(faults == faults.min()), count)]


def _read_the_plays(known: Knowledge, trials: Array) -> Array:
    """The log-likelihood that each seat holds each card, judged by its earlier plays.

    A seat is unlikely to hold a card that it would have done better to play earlier.
    """
    doubts = np.zeros((known.seats, len(BIT)))
    held = [trials[:, seat, : known.cards_held_by(seat)] for seat in range(known.seats)]
    unplayed = set_of([*known.hand, *known.hidden()])
    for age, plays in enumerate((known.trick, *reversed(known.tricks))):
        tricks: list[Trick | None] = [None]
        for play in plays[:-1]:
            cards, last = np.full(len(trials), NUMBER[play.card]), tricks[-1]
            tricks.append(last.after(cards) if last else Trick.led_with(cards))
        for place, play in reversed(list(enumerate(plays))):
            unplayed |= set_of([play.card])
            if play.seat == known.seat:
                continue
            cards = np.column_stack([held[play.seat], np.full(len(trials), NUMBER[play.card])])
            held[play.seat], hand = cards, sets_of(cards)
            opening = age == sum(known.view["tricks"])
            rivals = known.seats - 1
            turn = Turn(
                cards, hand, unplayed & ~hand, tricks[place], rivals - place, rivals, opening
            )
            doubts[play.seat] += _doubts(turn)
    return np.maximum(doubts, _LEAST_LIKELY)


def _doubts(turn: Turn) -> Array:
    """The log-likelihood of holding each card, given that the last in the hand was played."""
    priced, cards = prices(turn), turn.cards.ravel()
    regret = np.maximum(np.nan_to_num(priced[:, -1:]) - priced, 0)
    preferred = np.bincount(cards, 1 - np.exp(-regret.ravel()), len(BIT))
    return np.asarray(np.log(1 - _TRUST * preferred / (np.bincount(cards, None, len(BIT)) + 0.5)))
