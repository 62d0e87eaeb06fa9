"""Guests: players known by nothing but their browser's session."""

from collections.abc import Callable

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.http import HttpRequest

from accounts.models import Player, User

_SESSION_KEY = "guest"

# Called with (guest, member) when a guest logs in. After signing up, the two are one player.
hand_over_hooks: list[Callable[[Player, Player], None]] = []


def guest_in(session: SessionBase) -> Player | None:
    if _SESSION_KEY not in session:
        return None
    return Player.objects.filter(pk=session[_SESSION_KEY], kind=Player.Kind.GUEST).first()


def become_guest(session: SessionBase, nickname: str) -> Player:
    guest = Player.objects.create(kind=Player.Kind.GUEST, name=nickname)
    session.cycle_key()
    session[_SESSION_KEY] = guest.pk
    return guest


def promote(session: SessionBase, new_account: User) -> None:
    """The guest's own player row becomes the account's, so every seat and result follows."""
    if guest := guest_in(session):
        with transaction.atomic():
            new_account.player.delete()
            guest.account, guest.kind = new_account, Player.Kind.MEMBER
            guest.name = new_account.username
            guest.save()


def arrive(request: HttpRequest, guest: Player) -> None:
    """This browser is that guest's too from now on. Whoever it was before is merged with them."""
    if request.user.is_authenticated:
        _merge(guest, request.user.player)
        return
    if (earlier := guest_in(request.session)) and earlier != guest:
        _merge(earlier, guest)
    request.session.cycle_key()
    request.session[_SESSION_KEY] = guest.pk


def _merge(guest: Player, into: Player) -> None:
    for hook in hand_over_hooks:
        hook(guest, into)


def hand_over(session: SessionBase, account: User) -> None:
    promoted = session.get(_SESSION_KEY) == account.player.pk
    if guest := account.player if promoted else guest_in(session):
        _merge(guest, account.player)
    session.pop(_SESSION_KEY, None)
