"""Hints from a player who follows every card that this seat has seen."""

from random import Random

from games.bots.base import Sight
from games.bots.logical_spies import BOTS, routing
from games.bots.logical_spies.player import beliefs
from games.bots.logical_spies.tracking import Tracker
from games.bots.tutoring import Hint, Tutor, percent
from games.engine.text import NameOf, Phrase
from games.engine.text import phrase as _
from games.engine.values import Prompt

_EXPERT = BOTS["expert"]


def advise(sight: Sight, prompt: Prompt, random: Random) -> Hint | None:
    tracker = Tracker(sight.seat, sight.view["identity"], None, forgets=False)
    tracker.watch(sight.events)
    if prompt.type == "accuse":
        (choice,) = _EXPERT.choose(sight, prompt, random)
        return Hint((choice,), _why_accuse(choice, sight, tracker))
    if not tracker.piles:  # the round began before its memory does
        return None
    seats = routing.rank(sight, prompt, tracker, random)[: prompt.choose]
    why = {"draw": _why_draw, "pass": _why_pass, "route": _why_route}[prompt.type]
    return Hint(tuple(map(str, seats)), why(seats[0], sight, tracker))


def _why_accuse(choice: str, sight: Sight, tracker: Tracker) -> Phrase:
    named, _colon, card = choice.partition(":")
    seat = int(named)
    if tracker.holders.get(card) == seat:
        return _("You drew that card, and it ended up with %(name)s.", name=NameOf(seat))
    share = beliefs(sight, tracker)[seat, card]
    if share == 1:
        return _("Every other card of that suit is ruled out for %(name)s.", name=NameOf(seat))
    return _(
        "You can prove nothing, and no guess beats this one's %(percent)s in 100. "
        "A miss only ends your turn.",
        percent=percent(share),
    )


def _why_draw(pile: int, sight: Sight, tracker: Tracker) -> Phrase:
    if pile == sight.seat:
        return _("You must empty your own pile before you draw from another.")
    if tracker.piles[pile][-1].face is None:
        return _("You have not seen its top card this round, so it may be yours.")
    return _("You have seen every top card, so you must move one to get at the rest.")


def _why_pass(to: int, sight: Sight, tracker: Tracker) -> Phrase:
    """The card's owner still seeks it and has never drawn it, so the best seat is such a one."""
    return _(
        "%(name)s has not turned this card down, and still seeks %(count)s. "
        "Watch whether they keep it.",
        name=NameOf(to),
        count=sight.view["missing"][to],
    )


def _why_route(first: int, sight: Sight, tracker: Tracker) -> Phrase:
    return _(
        "No rival seeks more cards than %(name)s, so a card sent there is likeliest to stay.",
        name=NameOf(first),
    )


TUTOR = Tutor(advise, _EXPERT.memory)
