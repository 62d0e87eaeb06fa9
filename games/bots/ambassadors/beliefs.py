"""Each player's chance of being a Spy, from how well each possible team explains the record."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import comb, prod
from random import Random

from games.bots.ambassadors.record import ActKind, PublicRecord

# How much likelier a Spy is than anyone else to do this: to an outsider, and to an ally.
_ODDS: dict[ActKind, tuple[float, float]] = {
    "accused": (1.3, 0.08),
    "named": (1.3, 0.12),
    "voted_out": (1.4, 0.25),
    "voted_to_keep": (0.45, 2.2),
}
# The Spies tend to remove those who go for them.
_HUNTED_BY_A_VICTIM: dict[ActKind, float] = {
    "accused": 2.0,
    "named": 1.3,
    "voted_out": 1.25,
    "voted_to_keep": 0.85,
}
# Doing the same again says less each time, and this keeps the products within a float's range.
_MOST_REPEATS = 3
_MOST_TEAMS = 350
_DRAWS = 120

Odds = list[float]


def spy_chances(
    record: PublicRecord, suspects: Sequence[int], at_large: int, random: Random
) -> dict[int, float]:
    """Each suspect's chance of being one of the `at_large` Spies who are left."""
    if at_large >= len(suspects):
        return dict.fromkeys(suspects, 1.0)
    alone, together = _evidence(record, suspects)
    if comb(len(suspects), at_large) <= _MOST_TEAMS:
        chances = _weigh_every_team(alone, together, at_large)
    else:
        chances = _sample_teams(alone, together, at_large, random)
    return dict(zip(suspects, chances, strict=True))


def _weigh_every_team(alone: Odds, together: list[Odds], at_large: int) -> list[float]:
    totals = [0.0] * len(alone)
    for team in combinations(range(len(alone)), at_large):
        weight = prod(alone[member] for member in team)
        weight *= prod(together[one][other] for one, other in combinations(team, 2))
        for member in team:
            totals[member] += weight
    scale = at_large / sum(totals)
    return [total * scale for total in totals]


def _sample_teams(alone: Odds, together: list[Odds], at_large: int, random: Random) -> list[float]:
    """Gibbs sampling: one member of an imagined team at a time is drawn again, given the rest."""
    weights, places = alone, range(len(alone))
    team = random.sample(places, at_large)
    for member in team:
        weights = [w * odds for w, odds in zip(weights, together[member], strict=True)]
    chances = [0.0] * len(alone)
    for draw in range(-2 * at_large, _DRAWS):
        weights = [w / odds for w, odds in zip(weights, together[team.pop(0)], strict=True)]
        open_weights = weights.copy()
        for member in team:
            open_weights[member] = 0
        # The first draws only carry the team away from its arbitrary start.
        if draw >= 0:
            share = 1 / sum(open_weights)
            chances = [c + w * share for c, w in zip(chances, open_weights, strict=True)]
            for member in team:
                chances[member] += 1
        team += random.choices(places, open_weights)
        weights = [w * odds for w, odds in zip(weights, together[team[-1]], strict=True)]
    return [chance / _DRAWS for chance in chances]


def _evidence(record: PublicRecord, suspects: Sequence[int]) -> tuple[Odds, list[Odds]]:
    """A team's weight is the product of its members' own odds and those of each pair in it."""
    place = {seat: index for index, seat in enumerate(suspects)}
    alone = [1.0] * len(suspects)
    together = [[1.0] * len(suspects) for _ in suspects]
    for (seat, deed, target), times in Counter(record.acts).items():
        to_outsider, to_ally = (odds ** min(times, _MOST_REPEATS) for odds in _ODDS[deed])
        if seat in place:
            alone[place[seat]] *= to_ally if target in record.unmasked else to_outsider
        if target not in place:
            continue
        if seat in place:
            together[place[seat]][place[target]] *= to_ally / to_outsider
            together[place[target]][place[seat]] *= to_ally / to_outsider
        elif seat in record.unmasked:
            alone[place[target]] *= to_ally / to_outsider
        elif seat in record.targeted:
            alone[place[target]] *= _HUNTED_BY_A_VICTIM[deed]
    return alone, together
