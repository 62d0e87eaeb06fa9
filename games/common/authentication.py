"""Finds the player behind a credential or a name, or refuses."""

from datetime import datetime

from accounts.identity import Credential, player_holding
from accounts.models import Player, Preferences, User
from accounts.models.people import FOR_GOOD
from games.common.person import Person
from games.engine.refusals import Forbidden, NotFound, Unauthenticated
from games.engine.text import Phrase
from games.engine.text import phrase as _


def not_logged_in() -> Unauthenticated:
    return Unauthenticated("unauthenticated", _("Log in, or send a valid bearer token."))


def identify(credential: Credential) -> Person:
    """The person whom a token or session belongs to. Refuses an unknown or suspended one."""
    player = player_holding(credential)
    if player is None:
        raise not_logged_in()
    require_unsuspended(player)
    return Person.of(player)


def member_named(name: str) -> User:
    """The account with this name. Refuses with 404 if there is none."""
    account = User.objects.named(name)
    if account is None:
        raise NotFound("unknown_player", _("No member is called “%(name)s”.", name=name))
    return account


def how_long(until: datetime | None, reader_id: int | None = None) -> Phrase:
    """Says how long a sanction lasts: "for good", or until a time in the reader's time zone."""
    if until is None or until >= FOR_GOOD:
        return _("for good")
    reader = Preferences.of(reader_id) if reader_id else Preferences()
    return _("until %(time)s", time=reader.on_own_clock(until))


def require_unsuspended(player: Player) -> None:
    if player.is_suspended:
        detail = _(
            "This account is suspended %(how_long)s. Its notices say why.",
            how_long=how_long(player.suspended_until, player.pk),
        )
        raise Forbidden("suspended", detail)
