"""Hints: the card that the expert's search likes best, and what can be said for it."""

from random import Random
from statistics import fmean

from games.bots.base import Sight
from games.bots.black_spy import normal
from games.bots.black_spy.expert import appraise
from games.bots.black_spy.knowledge import Knowledge
from games.bots.tutoring import Hint, Tutor
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.engine.values import Prompt
from games.rules.black_spy.cards import SPY_RANK, Card, colour, is_black, rank
from games.rules.black_spy.scoring import points, points_in
from games.rules.black_spy.tricks import winning_place, would_lead_the_trick

_APPRAISALS = 4
# A smaller difference between two cards could be the luck of the sampling.
_WORTH_TELLING = 2


def advise(sight: Sight, prompt: Prompt, random: Random) -> Hint:
    if prompt.type == "pass":
        cards = tuple(normal.choose(sight, prompt, random))
        return Hint(cards, _why_pass(cards[0], sight))
    if len(prompt.offered) == 1:
        return Hint(prompt.offered, _("It is the only card that you may play."))
    appraisals = [appraise(sight, prompt, random) for _time in range(_APPRAISALS)]
    costs = {card: fmean(each[card] for each in appraisals) for card in prompt.offered}
    best, worst = min(costs, key=costs.__getitem__), max(costs, key=costs.__getitem__)
    reason = why_play(best, sight, prompt)
    if costs[worst] - costs[best] >= _WORTH_TELLING:
        reason = _(
            "%(reason)s %(card)s would cost about %(points)s points more.",
            reason=reason,
            card=_name(worst),
            points=round(costs[worst] - costs[best]),
        )
    return Hint((best,), reason)


def _why_pass(card: Card, sight: Sight) -> Phrase:
    if is_black(card) and rank(card) > SPY_RANK:
        return _("%(card)s beats the black 7s, which cost 10 each to take.", card=_name(card))
    if is_black(card) and rank(card) == SPY_RANK:
        return _("A black 7 that you keep may take its own trick, and cost you 10.")
    higher, lower = _rivals(card, sight)
    return _(
        "%(card)s is the riskiest to keep: it can beat %(lower)s of the %(all)s of its colour "
        "in other hands.",
        card=_name(card),
        lower=lower,
        all=higher + lower,
    )


def why_play(card: Card, sight: Sight, prompt: Prompt) -> Phrase:
    trick = [play["card"] for play in sight.view["trick"]]
    if not would_lead_the_trick(card, trick):
        return _why_duck(card, trick)
    if len(trick) == len(sight.view["totals"]) - 1:
        return _why_take(card, trick, prompt)
    higher, lower = _rivals(card, sight)
    if not higher:
        return _(
            "Nothing still out can beat it, so you take the trick: %(points)s so far.",
            points=points_in([*trick, card]),
        )
    if not lower:
        return _("Every card of its colour that is still out would take the trick from you.")
    return _(
        "Of the %(all)s cards of its colour still out, %(higher)s would take the trick from you.",
        all=higher + lower,
        higher=higher,
    )


def _why_duck(card: Card, trick: list[Card]) -> Phrase:
    top = _name(trick[winning_place(trick)])
    if points(card) > 0:
        return _(
            "It loses to %(top)s, so its penalty of %(points)s goes to someone else.",
            top=top,
            points=points(card),
        )
    if points_in(trick) > 0:
        return _(
            "It loses to %(top)s, so you dodge a trick that costs %(points)s so far.",
            top=top,
            points=points_in(trick),
        )
    return _("It loses to %(top)s, so you are rid of it without taking the trick.", top=top)


def _why_take(card: Card, trick: list[Card], prompt: Prompt) -> Phrase:
    cost = points_in([*trick, card])
    if cost < 0:
        return _("You play last, and this trick takes %(points)s off your score.", points=-cost)
    if cost == 0:
        return _("You play last, and this trick costs nothing to take.")
    if all(would_lead_the_trick(other, trick) for other in prompt.offered):
        return _("Any card takes this trick. With this one it costs %(points)s.", points=cost)
    return _(
        "Taking this trick costs %(points)s now, but ducking looks no cheaper over the deal.",
        points=cost,
    )


def _rivals(card: Card, sight: Sight) -> tuple[int, int]:
    """How many of its colour in other hands are higher, and how many are not."""
    ranks = [rank(other) for other in Knowledge.of(sight).hidden() if colour(other) == colour(card)]
    higher = sum(other > rank(card) for other in ranks)
    return higher, len(ranks) - higher


def _name(card: Card) -> Phrase:
    return {
        "blue": _("Blue %(rank)s", rank=rank(card)),
        "yellow": _("Yellow %(rank)s", rank=rank(card)),
        "red": _("Red %(rank)s", rank=rank(card)),
        "green": _("Green %(rank)s", rank=rank(card)),
        "black": _("Black %(rank)s", rank=rank(card)),
    }[colour(card)]


TUTOR = Tutor(advise, memory=200, appraise=appraise)
