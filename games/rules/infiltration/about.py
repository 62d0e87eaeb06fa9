"""Infiltration in the lobby."""

from games.engine.about import About, Estimate, OptionMenu
from games.engine.text import phrase as _
from games.engine.values import Json

# Black's moves in a game between experts: see docs/balance.md.
_TYPICAL_MOVES = {"classic": 6, "recon": 13}


def estimate(seats: int, options: Json) -> Estimate:
    moves = 2 * _TYPICAL_MOVES[options["variant"]]
    # Assumes a minute to set up, and a quarter of one a move.
    return Estimate(moves + seats, 1 + round(moves / 4))


ABOUT = About(
    title=_("Infiltration"),
    blurb=_("Black must reach White's headquarters. The ground between is trapped, by you both."),
    usual_seats=2,
    quick_options={"variant": "recon"},
    tutorial_options={"variant": "recon", "black": 0},
    suggested_options=lambda _seats, _options: {"variant": "recon"},
    menus=(
        OptionMenu(
            "variant",
            _("Variant"),
            (("recon", _("Recon: clues")), ("classic", _("As printed"))),
        ),
        OptionMenu(
            "black",
            _("Black"),
            ((None, _("By lot")), (0, _("First seat")), (1, _("Second seat"))),
            rare=True,
        ),
    ),
    timer_labels={"setup": _("Setting up"), "move": _("Each move")},
    estimate=estimate,
    figure_labels={
        "games_as_black": _("Games as Black"),
        "wins_as_black": _("Wins as Black"),
        "games_as_white": _("Games as White"),
        "wins_as_white": _("Wins as White"),
    },
)
