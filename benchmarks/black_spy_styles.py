"""Rule-based players of Black Spy that the expert does not imagine, and was not tuned on.

spyhub arena black_spy expert benchmarks.black_spy_styles:DUCKER --seats 4
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from games.bots.base import Bot, Sight
from games.engine.values import Prompt
from games.rules.black_spy.cards import Card, colour, is_black, rank
from games.rules.black_spy.scoring import points, points_in
from games.rules.black_spy.timeouts import cautious_pass, cautious_play
from games.rules.black_spy.tricks import would_lead_the_trick


def _duck(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    """Passes high cards, leads low ones, and plays the costliest card that cannot win."""
    if prompt.type == "pass":
        return cautious_pass(prompt.offered)
    return [cautious_play(prompt.offered, [play["card"] for play in sight.view["trick"]])]


def _void(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    """Empties its short colours to be free to discard, and takes any trick that costs nothing."""
    lengths = Counter(map(colour, sight.view["hand"]))
    trick = [play["card"] for play in sight.view["trick"]]

    def shortest_first(card: Card) -> tuple[bool, int, int]:
        return is_black(card), lengths[colour(card)], -rank(card) if trick else rank(card)

    if prompt.type == "pass":
        by_need = sorted(prompt.offered, key=lambda card: (points(card) < 2, shortest_first(card)))
        return by_need[: prompt.choose]
    if not trick:
        return [min(prompt.offered, key=shortest_first)]
    winners = [card for card in prompt.offered if would_lead_the_trick(card, trick)]
    is_last = len(trick) == len(sight.view["totals"]) - 1
    if free := [card for card in winners if points_in([*trick, card]) < is_last]:
        return [min(free, key=lambda card: (points(card), -rank(card)))]
    if losers := [card for card in prompt.offered if card not in winners]:
        return [min(losers, key=lambda card: (-points(card), shortest_first(card)))]
    return [max(winners, key=rank) if is_last else min(winners, key=rank)]


DUCKER = Bot(_duck)
VOIDER = Bot(_void)
