"""Moves a guest's places in campaigns, and their scorepads, to the account that they log in to."""

from accounts.models import Player
from games.campaigns import permissions
from games.campaigns.models import Member


def merge_guest(guest: Player, member: Player) -> None:
    if guest == member:
        return
    for place in guest.memberships.order_by("campaign"):
        permissions.lock(place.campaign)
        if own := member.memberships.filter(campaign=place.campaign_id).first():
            _keep_one(place, own)
        else:
            _update(place, player=member)
    guest.scorepads.update(keeper=member)


def _keep_one(guests: Member, own: Member) -> None:
    """Leaves the account one place: its own, unless only the guest's has played.

    The spare one leaves the campaign, or it would be drawn for tables and never come.
    """
    if not guests.active:
        return
    # A ban on the account stands, unless this guest is the organiser, who could lift it anyway.
    if own.state == Member.State.BANNED and not guests.organiser:
        _update(guests, state=Member.State.LEFT)
        return
    kept, spare = (
        (guests, own) if guests.seats.exists() and not own.seats.exists() else (own, guests)
    )
    _update(spare, player=None)
    organiser = guests.organiser or own.organiser
    _update(kept, player=own.player_id, state=Member.State.ACTIVE, organiser=organiser)
    _update(spare, player=guests.player_id, state=Member.State.LEFT, organiser=False)


def _update(place: Member, **fields: object) -> None:
    Member.objects.filter(pk=place.pk).update(**fields)
