"""The games that this site offers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, get_args

from games.bots import ambassadors as ambassadors_bots
from games.bots import black_spy as black_spy_bots
from games.bots import infiltration as infiltration_bots
from games.bots import logical_spies as logical_spies_bots
from games.bots.ambassadors import advice as ambassadors_advice
from games.bots.base import Bot, Level
from games.bots.black_spy import advice as black_spy_advice
from games.bots.infiltration import advice as infiltration_advice
from games.bots.logical_spies import advice as logical_spies_advice
from games.bots.tutoring import Tutor
from games.engine.about import About
from games.engine.refusals import Invalid
from games.engine.rules import Rules
from games.engine.text import phrase as _
from games.rules.ambassadors import about as ambassadors_about
from games.rules.ambassadors.rules import Ambassadors
from games.rules.black_spy import about as black_spy_about
from games.rules.black_spy.rules import BlackSpy
from games.rules.infiltration import about as infiltration_about
from games.rules.infiltration.rules import Infiltration
from games.rules.logical_spies import about as logical_spies_about
from games.rules.logical_spies.rules import LogicalSpies


@dataclass(frozen=True)
class Listing:
    """All that the site has of one game: its rules, its description, its bots and its tutor."""

    # Every version that a stored table may pin, the current one last.
    versions: tuple[Rules[Any, Any], ...]
    about: About
    bots: Mapping[Level, Bot]
    tutor: Tutor | None = None

    @property
    def rules(self) -> Rules[Any, Any]:
        return self.versions[-1]

    @property
    def distinct_levels(self) -> list[Level]:
        """The bot levels that the pages offer: each that plays differently from those below it."""
        lowest = {bot: level for level, bot in reversed(list(self.bots.items()))}
        return [level for level in self.bots if level in lowest.values()]


LISTINGS: dict[str, Listing] = {}


def register(listing: Listing) -> None:
    """Adds a game to the catalog. Raises ValueError if it cannot be offered."""
    game = listing.rules.game
    # The id names a folder, and is stored with every table.
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,31}", game):
        raise ValueError(f"“{game}” is not up to 32 small letters, digits and underscores.")
    if game in LISTINGS:
        raise ValueError(f"there is already a game “{game}”.")
    if missing := [level for level in get_args(Level) if level not in listing.bots]:
        raise ValueError(f"“{game}” has no {missing[0]} bot.")
    LISTINGS[game] = listing


def listing_of(game: str) -> Listing:
    """A game's listing. Refuses an unknown game."""
    if game not in LISTINGS:
        known = ", ".join(LISTINGS)
        detail = _("There is no game “%(game)s”. The games are: %(known)s.", game=game, known=known)
        raise Invalid("unknown_game", detail)
    return LISTINGS[game]


def rules_of(game: str, version: int) -> Rules[Any, Any]:
    """One version of a game's rules. Refuses an unknown version."""
    for rules in listing_of(game).versions:
        if rules.version == version:
            return rules
    detail = _("Version %(version)s of these rules needs a newer SpyHub.", version=version)
    raise Invalid("unknown_rules", detail)


register(Listing((BlackSpy(),), black_spy_about.ABOUT, black_spy_bots.BOTS, black_spy_advice.TUTOR))
register(
    Listing(
        (Ambassadors(),), ambassadors_about.ABOUT, ambassadors_bots.BOTS, ambassadors_advice.TUTOR
    )
)
register(
    Listing(
        (LogicalSpies(),),
        logical_spies_about.ABOUT,
        logical_spies_bots.BOTS,
        logical_spies_advice.TUTOR,
    )
)
register(
    Listing(
        (Infiltration(),),
        infiltration_about.ABOUT,
        infiltration_bots.BOTS,
        infiltration_advice.TUTOR,
    )
)
