"""Hints: the expert's move, with how safe its square is and what it gains."""

from collections.abc import Mapping
from random import Random

from games.bots.base import Sight
from games.bots.infiltration import BOTS
from games.bots.infiltration.beliefs import trap_odds
from games.bots.tutoring import Hint, Tutor, percent
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.engine.values import Json, Prompt
from games.rules.infiltration.board import HEADQUARTERS_ROW, NEIGHBOURS, TRAP_ROWS, Square, row_of


def advise(sight: Sight, prompt: Prompt, random: Random) -> Hint:
    choice = tuple(BOTS["expert"].choose(sight, prompt, random))
    view, is_black = sight.view, sight.seat == sight.view["black"]
    if prompt.type != "move":
        return Hint(choice, _why_place(prompt, is_black))
    origin, target = choice[0].split("-")
    if is_black and row_of(target) == HEADQUARTERS_ROW:
        return Hint(choice, _("That enters the headquarters, and wins."))
    trodden = [square for side in view["trodden"] for square in side]
    odds = trap_odds(tuple(view["trap_counts"]), trodden, view["reports"])
    safety = _safety(target, view, odds)
    gain = _attack(origin, target, view, odds) if is_black else _defence(origin, target, view)
    return Hint(choice, _("%(safety)s %(gain)s", safety=safety, gain=gain))


def _why_place(prompt: Prompt, is_black: bool) -> Phrase:
    if prompt.type == "spies":
        return _("Spread along your front row, they touch every square of the next.")
    if is_black:
        return _("Your own traps catch you too, so keep them to one side of your route.")
    return _("This was drawn by lot: any pattern in your traps would be a clue for Black.")


def _safety(square: Square, view: Json, odds: Mapping[Square, float]) -> Phrase:
    if row_of(square) not in TRAP_ROWS:
        return _("Row %(row)s has no traps.", row=row_of(square))
    if any(square in side for side in view["trodden"]):
        return _("A spy has stood on %(square)s, so it is safe.", square=square)
    if square in view["traps"] or odds[square] == 1:
        return _("%(square)s is trapped, but no move saves the game.", square=square)
    if odds[square]:
        return _(
            "The risk of a trap on %(square)s is %(percent)s in 100.",
            square=square,
            percent=percent(odds[square]),
        )
    for near in NEIGHBOURS[square]:
        if view["reports"].get(near) == 0:
            return _("The 0 on %(near)s proves %(square)s safe.", near=near, square=square)
    return _("Taken together, the clues prove %(square)s safe.", square=square)


def _attack(origin: Square, target: Square, view: Json, odds: Mapping[Square, float]) -> Phrase:
    if row_of(target) > row_of(origin):
        return _("It gains a row, with %(rows)s to go.", rows=HEADQUARTERS_ROW - row_of(target))
    doubtful = [near for near in NEIGHBOURS[target] if 0 < odds.get(near, 0) < 1]
    if view["reports"] and target not in view["reports"] and doubtful:
        return _("Its report will tell you about %(squares)s.", squares=", ".join(doubtful))
    return _("It waits for a better opening. Moves left: %(count)s.", count=view["moves_left"])


def _defence(origin: Square, target: Square, view: Json) -> Phrase:
    runner = max(view["spies"][view["black"]], key=row_of)
    if target in NEIGHBOURS[runner] and row_of(target) > row_of(runner):
        return _("It stands in the way of Black's spy on %(square)s.", square=runner)
    if abs(ord(target[0]) - ord(runner[0])) < abs(ord(origin[0]) - ord(runner[0])):
        return _("It moves across towards Black's spy on %(square)s.", square=runner)
    return _("Waiting suits White. Black's moves left: %(count)s.", count=view["moves_left"])


TUTOR = Tutor(advise)
