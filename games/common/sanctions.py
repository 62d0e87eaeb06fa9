"""Refuses suspended players, and words the length of a sanction."""

from datetime import datetime

from accounts.models import Player, Preferences
from accounts.models.people import FOR_GOOD
from games.engine.refusals import Forbidden
from games.engine.text import Phrase
from games.engine.text import phrase as _


def sanction_length(until: datetime | None, reader_id: int | None = None) -> Phrase:
    """Says how long a sanction lasts: "for good", or until a time in the reader's time zone."""
    if until is None or until >= FOR_GOOD:
        return _("for good")
    reader = Preferences.of(reader_id) if reader_id else Preferences()
    return _("until %(time)s", time=reader.format_local(until))


def require_unsuspended(player: Player) -> None:
    if player.is_suspended:
        detail = _(
            "This account is suspended %(how_long)s. Its notices say why.",
            how_long=sanction_length(player.suspended_until, player.pk),
        )
        raise Forbidden("suspended", detail)
