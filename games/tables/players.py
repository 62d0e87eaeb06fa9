"""Finds the player behind a credential or a name, or refuses."""

from accounts.identity import Credential, player_holding
from accounts.models import User
from games.engine.refusals import NotFound, Unauthenticated
from games.engine.text import phrase as _
from games.tables import conduct
from games.tables.state import Person


def not_logged_in() -> Unauthenticated:
    return Unauthenticated("unauthenticated", _("Log in, or send a valid bearer token."))


def identify(credential: Credential) -> Person:
    player = player_holding(credential)
    if player is None:
        raise not_logged_in()
    conduct.require_unsuspended(player)
    return Person.of(player)


def member_named(name: str) -> User:
    account = User.objects.named(name)
    if account is None:
        raise NotFound("unknown_player", _("No member is called “%(name)s”.", name=name))
    return account
