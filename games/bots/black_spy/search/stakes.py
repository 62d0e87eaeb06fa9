"""What a deal's scores mean for the game."""

import numpy as np

from games.bots.black_spy.knowledge import Knowledge
from games.bots.black_spy.search.card_arrays import Array
from games.rules.black_spy.scoring import POINTS_IN_A_DEAL

# From first place to last, in points.
_WORTH_OF_THE_GAME = 100
# How far a deal moves the gap between two totals, as the scale of a logistic curve.
_SWING = 15


def losses(known: Knowledge, scores: Array) -> Array:
    """What each deal's scores cost the seat: its points, and the rivals likely to finish ahead."""
    totals = scores + np.array(known.view["totals"])
    room = known.view["end_value"] - totals.max(axis=1, keepdims=True)
    deals_left = np.where(room > 0, 0.5 + room * known.seats / (1.5 * POINTS_IN_A_DEAL), 0)
    allowed = (known.view["deal_limit"] or np.inf) - known.view["deal"]
    deals_left = np.maximum(np.minimum(deals_left, allowed), 1e-4)
    gaps = totals[:, [known.seat]] - np.delete(totals, known.seat, axis=1)
    ahead = 0.5 + 0.5 * np.tanh(gaps / (2 * _SWING * np.sqrt(deals_left)))
    return np.asarray(scores[:, known.seat] + _WORTH_OF_THE_GAME * ahead.mean(axis=1))
