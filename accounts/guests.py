"""Creates guests, and merges them into accounts. A guest is known only by their session."""

from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.http import HttpRequest
from django.utils.module_loading import import_string

from accounts.models import Player, User
from accounts.preferences import languages

_SESSION_KEY = "guest"

# Called with (guest, member) when a guest logs in. After signing up, the two are one player.
GuestMergeStep = Callable[[Player, Player], None]


class MergeNeedsConsent(Exception):
    """Raised by a step if the merge would cost the guest a seat. The whole merge is undone."""


def guest_in(session: SessionBase) -> Player | None:
    """The session's guest, if any. A member's session has one until they agree to the merge."""
    if _SESSION_KEY not in session:
        return None
    return Player.objects.filter(pk=session[_SESSION_KEY], kind=Player.Kind.GUEST).first()


def become_guest(session: SessionBase, nickname: str) -> Player:
    """Creates a guest, and makes the session theirs."""
    guest = Player.objects.create(kind=Player.Kind.GUEST, name=nickname)
    languages.start_with_current(guest)
    play_as(session, guest)
    return guest


def play_as(session: SessionBase, guest: Player) -> None:
    """Makes the session this guest's, under a new key."""
    session.cycle_key()
    session[_SESSION_KEY] = guest.pk


def promote(session: SessionBase, new_account: User) -> None:
    """Makes the session's guest the new account's player, so they keep every seat and result."""
    if guest := guest_in(session):
        with transaction.atomic():
            new_account.player.delete()
            guest.account, guest.kind = new_account, Player.Kind.MEMBER
            guest.name = new_account.username
            guest.save()
    else:
        languages.start_with_current(new_account.player)


def merge_for_transfer(request: HttpRequest, guest: Player) -> tuple[Player, Player] | None:
    """The (source, target) of the merge that moving this guest to this browser would cause."""
    if request.user.is_authenticated:
        return guest, request.user.player
    earlier = guest_in(request.session)
    return (earlier, guest) if earlier and earlier != guest else None


def transfer_here(request: HttpRequest, guest: Player) -> None:
    """Lets this browser play as the guest too, and merges them with whoever it played as."""
    if pair := merge_for_transfer(request, guest):
        _merge(*pair)
    if not request.user.is_authenticated:
        play_as(request.session, guest)


@transaction.atomic
def _merge(guest: Player, into: Player) -> None:
    lock(guest, into)
    for step in import_string(settings.GUEST_MERGE_STEPS):
        step(guest, into)


def lock(*players: Player) -> None:
    """Locks the players' rows, as must be done before any of their tables are locked."""
    rows = Player.objects.filter(pk__in=[player.pk for player in players]).order_by("pk")
    list(rows.select_for_update(no_key=True))


def merge_on_login(session: SessionBase, account: User) -> None:
    """Merges the session's guest into the account, or leaves them in the session to be asked."""
    promoted = session.get(_SESSION_KEY) == account.player.pk
    with suppress(MergeNeedsConsent):
        if guest := account.player if promoted else guest_in(session):
            _merge(guest, account.player)
        session.pop(_SESSION_KEY, None)
