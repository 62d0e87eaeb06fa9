"""Rule-based players of Black Spy that the expert does not imagine, and was not tuned on.

spyhub arena black_spy expert benchmarks.black_spy_styles:DUCKER --seats 4
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from games.bots.base import Bot, Sight
from games.bots.black_spy import BOTS
from games.bots.black_spy.knowledge import Knowledge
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


def _stand_watch(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    """Ducks, until one rival has every black card so far and five at least. Then it grabs one."""
    if prompt.type == "pass":
        return _duck(sight, prompt, random)
    known = Knowledge.of(sight)
    taken, trick = known.blacks_taken(), [play.card for play in known.trick]
    if taken[sight.seat] or not max(taken) == sum(taken) >= 5:
        return _duck(sight, prompt, random)
    winners = [card for card in prompt.offered if would_lead_the_trick(card, trick)]
    if trick and (grabs := [card for card in winners if any(map(is_black, [*trick, card]))]):
        return [max(grabs, key=rank)]
    return [min(prompt.offered, key=lambda card: (is_black(card), rank(card)))]


DUCKER = Bot(_duck)
VOIDER = Bot(_void)
SENTRY = Bot(_stand_watch, memory=BOTS["normal"].memory)
