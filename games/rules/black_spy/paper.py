"""Keeping the score of Black Spy when it is played with real cards."""

from collections.abc import Sequence

from games.engine.outcome import Outcome, ranks_by_lowest
from games.engine.refusals import Invalid
from games.engine.text import NameOf, Phrase
from games.engine.text import phrase as _
from games.engine.values import Json
from games.rules.black_spy.cards import DECK
from games.rules.black_spy.scoring import END_VALUES, POINTS_IN_A_DEAL, points
from games.rules.black_spy.state import pass_direction

_BONUSES = sum(points(card) for card in DECK if points(card) < 0)
_ALL_BLACK = POINTS_IN_A_DEAL - _BONUSES
_PASSES = {"left": _("to the left"), "right": _("to the right"), "across": _("across the table")}


def _all_black_scores(written: Sequence[int | None], taker: int) -> tuple[int, ...]:
    scores = tuple(POINTS_IN_A_DEAL * (seat != taker) for seat in range(len(written)))
    if any(typed not in (None, score) for typed, score in zip(written, scores, strict=True)):
        detail = _(
            "Whoever takes all sixteen black cards scores 0, and the others 60. To save the scores"
            " that you typed, choose “Nobody” below. Otherwise, empty them."
        )
        raise Invalid("all_black_with_scores", detail)
    return scores


class BlackSpyOnPaper:
    feat = _("Took all sixteen black cards")

    def goal(self, seats: int, options: Json) -> Phrase:
        end = END_VALUES[seats]
        if deals := options.get("deals"):
            return _("Lowest wins, after deal %(deals)s or at %(end)s.", deals=deals, end=end)
        return _("Lowest wins, once someone reaches %(end)s.", end=end)

    def briefing(self, number: int, seats: int) -> Phrase:
        return _(
            "%(dealer)s deals %(cards)s cards each. Pass three %(way)s.",
            dealer=NameOf((number - 1) % seats),
            cards=len(DECK) // seats,
            way=_PASSES[pass_direction(number, seats)],
        )

    def scores(self, written: Sequence[int | None], feat_by: int | None) -> tuple[int, ...]:
        if feat_by is not None:
            return _all_black_scores(written, feat_by)
        if written.count(None) > 1:
            raise Invalid("blank_scores", _("Fill in every score but one, which is worked out."))
        total = sum(score or 0 for score in written)
        scores = tuple(POINTS_IN_A_DEAL - total if score is None else score for score in written)
        if sum(scores) != POINTS_IN_A_DEAL:
            raise Invalid("bad_total", _("These add up to %(total)s, not 60.", total=total))
        if max(scores) >= _ALL_BLACK:
            detail = _("Only all sixteen black cards come to 80. If so, choose who took them.")
            raise Invalid("all_black", detail)
        if sum(score for score in scores if score < 0) < _BONUSES:
            raise Invalid("too_low", _("The four coloured 7s take off only 20 between them."))
        return scores

    def outcome(self, rounds: Sequence[Sequence[int]], options: Json) -> Outcome | None:
        totals = tuple(map(sum, zip(*rounds, strict=True)))
        if totals and max(totals) >= END_VALUES[len(totals)]:
            return Outcome(ranks_by_lowest(totals), totals, "end_value")
        if len(rounds) == options.get("deals"):
            return Outcome(ranks_by_lowest(totals), totals, "deal_limit")
        return None
