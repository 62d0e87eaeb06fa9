"""Finds the player behind a credential or a name, or refuses."""

from accounts.auth.identity import Credential, player_for_credential
from accounts.models import User
from games.common.person import Person
from games.common.sanctions import require_unsuspended
from games.engine.refusals import NotFound, Unauthenticated
from games.engine.text import phrase as _


def not_logged_in() -> Unauthenticated:
    return Unauthenticated("unauthenticated", _("Log in, or send a valid bearer token."))


def identify(credential: Credential) -> Person:
    """The person whom a token or session belongs to. Refuses an unknown or suspended one."""
    player = player_for_credential(credential)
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
