"""Ambassadors, Diplomats and Spies in the lobby."""

from games.engine.about import About, Estimate, OptionMenu
from games.engine.text import phrase as _
from games.engine.values import Json
from games.rules.ambassadors.roles import cast

# A guess at a talkative table: a minute of night, and two accusations a day.
_MINUTES_A_ROUND = 5
_MOVES_A_ROUND_EACH = 3
# With this many players, the printed line-up favours the Spies: see docs/balance.md.
_BALANCED_FROM = 12


def _players(seats: int, options: Json) -> int:
    return seats - int(options["moderator"] != "auto")


def estimate(seats: int, options: Json) -> Estimate:
    """Estimates a game's length. Two or more leave in most rounds, until about a third are left."""
    players = _players(seats, options)
    rounds = min(options["rounds"] or players, round(players / 3))
    return Estimate(moves=rounds * players * _MOVES_A_ROUND_EACH, minutes=rounds * _MINUTES_A_ROUND)


def suggested_options(seats: int, options: Json) -> Json:
    return {"lineup": "balanced" if _players(seats, options) >= _BALANCED_FROM else "classic"}


def preview(seats: int, options: Json) -> Json:
    players = _players(seats, options)
    return {"players": players, "cast": cast(players, options["lineup"])}


ABOUT = About(
    title=_("Ambassadors, Diplomats and Spies"),
    blurb=_("A party game of secret roles for 7 to 24. Unmask the Spies before they take over."),
    usual_seats=7,
    quick_options={},
    tutorial_options={"rounds": 4},
    suggested_options=suggested_options,
    menus=(
        OptionMenu(
            "lineup", _("Line-up"), (("classic", _("As printed")), ("balanced", _("Balanced")))
        ),
        OptionMenu(
            "moderator",
            _("Moderator"),
            (
                ("auto", _("Automatic")),
                ("unanimous", _("By vote")),
                ("random", _("By lot")),
                ("high_card", _("By high card")),
            ),
            rare=True,
        ),
        OptionMenu(
            "night",
            _("Night"),
            (("together", _("All at once")), ("called", _("Called in turn"))),
            rare=True,
        ),
        OptionMenu(
            "rounds",
            _("Rounds"),
            ((None, _("No limit")), *((n, _("At most %(count)s", count=n)) for n in range(1, 21))),
            rare=True,
        ),
    ),
    timer_labels={
        "night": _("Night pick"),
        "day": _("Day"),
        "defence": _("Defence"),
        "vote": _("Vote"),
    },
    estimate=estimate,
    teams=True,
    figure_labels={
        "games_as_ambassador": _("Games as an Ambassador"),
        "wins_as_ambassador": _("Wins as an Ambassador"),
        "games_as_spy": _("Games as a Spy"),
        "wins_as_spy": _("Wins as a Spy"),
        "games_as_diplomat": _("Games as the Diplomat"),
        "wins_as_diplomat": _("Wins as the Diplomat"),
        "games_as_investigator": _("Games as the Investigator"),
        "wins_as_investigator": _("Wins as the Investigator"),
        "moderated": _("Games moderated"),
    },
    preview=preview,
)
