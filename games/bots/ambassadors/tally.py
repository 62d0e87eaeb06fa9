"""Rules of thumb: marks for and against each player, from the roles that have been shown."""

from collections import defaultdict
from collections.abc import Set

from games.bots.ambassadors.record import ActKind, PublicRecord

_TOWARDS_A_SPY: dict[ActKind, float] = {
    "accused": -2.0,
    "named": -1.2,
    "voted_out": -1.0,
    "voted_to_keep": 1.2,
}
_TOWARDS_AN_INNOCENT: dict[ActKind, float] = {
    "accused": 0.5,
    "named": 0.3,
    "voted_out": 0.3,
    "voted_to_keep": -0.4,
}
_ACCUSED_BY_A_SPY = -1.2
_ACCUSED_BY_A_VICTIM = 0.5
_THREAT: dict[ActKind, float] = {"accused": 2, "named": 1, "voted_out": 0.7, "voted_to_keep": -0.5}


def suspicion(record: PublicRecord, innocent: Set[int]) -> defaultdict[int, float]:
    """How suspicious each player looks, from how they treated known Spies and innocents."""
    marks: defaultdict[int, float] = defaultdict(float)
    for seat, deed, target in record.acts:
        if target in record.unmasked:
            marks[seat] += _TOWARDS_A_SPY[deed]
        elif target in innocent:
            marks[seat] += _TOWARDS_AN_INNOCENT[deed]
        if deed == "accused" and seat in record.unmasked:
            marks[target] += _ACCUSED_BY_A_SPY
        elif deed == "accused" and seat in record.targeted:
            marks[target] += _ACCUSED_BY_A_VICTIM
    return marks


def threat(record: PublicRecord, spies: Set[int]) -> defaultdict[int, float]:
    """How hard each player has hunted these Spies."""
    marks: defaultdict[int, float] = defaultdict(float)
    for seat, deed, target in record.acts:
        if target in spies:
            marks[seat] += _THREAT[deed]
    return marks
