"""Logical Spies in the lobby."""

from games.engine.about import About, Estimate, OptionMenu
from games.engine.text import phrase as _
from games.engine.values import Json

# Games of `normal` bots last about this long: see docs/balance.md.
_TYPICAL_ROUNDS = 3
_TRUE_ACCUSATIONS_A_LOSER = 4


def estimate(seats: int, options: Json) -> Estimate:
    rounds = min(options["rounds"], _TYPICAL_ROUNDS)
    searching = 4 * seats if options["spying"] == "race" else 1
    accusations = rounds * seats + _TRUE_ACCUSATIONS_A_LOSER * (seats - 1)
    # Assumes a minute a search, and a quarter of one an accusation.
    return Estimate(rounds * seats * searching + accusations, round(rounds + accusations / 4))


ABOUT = About(
    title=_("Logical Spies"),
    blurb=_("You saw the card. You saw where it went. Who kept it? Expose them first."),
    usual_seats=3,
    quick_options={"assist": True, "pace": 1.5},
    tutorial_options={"spying": "orders", "assist": True, "rounds": 3},
    slow_options={"spying": "orders"},
    menus=(
        OptionMenu(
            "spying", _("Spying"), (("race", _("Race, in real time")), ("orders", _("Give orders")))
        ),
        OptionMenu(
            "pace",
            _("Pace of a race"),
            ((3, _("Gentle: 3 s")), (1.5, _("Steady: 1.5 s")), (0.7, _("Brisk: 0.7 s"))),
            rare=True,
        ),
        OptionMenu("assist", _("Logic sheet"), ((False, _("By hand")), (True, _("Fills itself")))),
        OptionMenu(
            "rounds",
            _("Length"),
            ((1, _("One round")), (3, _("Three rounds")), (30, _("Up to 30 rounds"))),
        ),
    ),
    timer_labels={"spying": _("Spying"), "accuse": _("Each accusation")},
    estimate=estimate,
    # Remembering a race is the game, unless the logic sheet does it for everyone.
    replays_in_play=lambda options: options["spying"] != "race" or options["assist"],
    figure_labels={"accusations": _("Accusations"), "true_accusations": _("True accusations")},
)
