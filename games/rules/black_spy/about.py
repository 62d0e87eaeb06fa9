"""Black Spy in the lobby."""

from games.engine.about import About, Estimate, OptionMenu
from games.engine.text import phrase as _
from games.engine.values import Json
from games.rules.black_spy.cards import DECK
from games.rules.black_spy.paper import BlackSpyOnPaper

# Between the lengths of games of `normal` bots and of random players: see docs/balance.md.
_TYPICAL_DEALS = {3: 7, 4: 7, 5: 6, 6: 5}
# Assumes three seconds a card, and half a minute for the pass.
_MINUTES_A_DEAL = 3.5


def estimate(seats: int, options: Json) -> Estimate:
    deals = min(options["deals"] or _TYPICAL_DEALS[seats], _TYPICAL_DEALS[seats])
    return Estimate(moves=deals * (len(DECK) + seats), minutes=round(deals * _MINUTES_A_DEAL))


ABOUT = About(
    title=_("Black Spy"),
    blurb=_("A game of tricks that nobody wants. Dodge the black cards, or dare to take them all."),
    usual_seats=4,
    quick_options={"deals": 3},
    tutorial_options={"deals": 1},
    slow_options={"deals": 1},
    menus=(
        OptionMenu(
            "deals",
            _("Length"),
            (
                (1, _("One deal")),
                (2, _("Two deals")),
                (3, _("Three deals")),
                (4, _("Four deals")),
                (None, _("Full game")),
            ),
        ),
    ),
    timer_labels={"pass": _("Passing"), "play": _("Each card")},
    estimate=estimate,
    figure_labels={
        "deals": _("Deals played"),
        "clean_deals": _("Deals with no points against"),
        "all_black": _("All-black deals"),
    },
    paper=BlackSpyOnPaper(),
)
