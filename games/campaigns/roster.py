"""Joining, holding and claiming places, leaving, and being removed."""

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts import names, word_filter
from accounts.models import Player
from games.campaigns import paper_history, permissions
from games.campaigns.models import Campaign, Member, new_key
from games.common.person import Person
from games.engine.refusals import Conflict, Forbidden, Invalid, NotFound
from games.engine.text import phrase as _
from games.engine.text import verbatim

MOST_MEMBERS = 200
# For each action: the states that it applies to, and the state that it leads to.
STATE_CHANGES = {
    "remove": ({Member.State.ACTIVE}, Member.State.LEFT),
    "ban": ({Member.State.ACTIVE, Member.State.LEFT}, Member.State.BANNED),
    "unban": ({Member.State.BANNED}, Member.State.LEFT),
}


def _require_room(campaign: Campaign) -> None:
    if permissions.active_members(campaign).count() >= MOST_MEMBERS:
        raise Conflict("full", _("A campaign has at most %(most)s members.", most=MOST_MEMBERS))


def _check_may_join(campaign: Campaign, person: Person) -> Member | None:
    """Refuses someone who may not join. Returns their earlier place, if they had one."""
    if person.is_guest and not campaign.evening:
        raise Forbidden("guest", _("Sign up to join a campaign."))
    earlier = campaign.members.filter(player=person.id).first()
    if earlier and earlier.state == Member.State.BANNED:
        raise Forbidden("banned", _("An organiser has barred you from this campaign."))
    return earlier


def enrol(campaign: Campaign, person: Person, *, organiser: bool = False) -> Member:
    nickname = names.make_unique(person.name, (m.name for m in permissions.members_of(campaign)))
    return campaign.members.create(player_id=person.id, nickname=nickname, organiser=organiser)


@transaction.atomic
def join(campaign: Campaign, person: Person, invite: str) -> Member:
    permissions.lock(campaign)
    if invite.strip().lower() != campaign.invite:
        raise Forbidden("bad_invite", _("That invitation is wrong, or has been replaced."))
    member = _check_may_join(campaign, person)
    if member and member.active:
        return member
    permissions.require_open(campaign)
    _require_room(campaign)
    if member is None:
        return enrol(campaign, person)
    member.state = Member.State.ACTIVE
    member.save(update_fields=["state"])
    return member


@transaction.atomic
def hold_place(campaign: Campaign, by: Member, name: str) -> Member:
    permissions.lock(campaign)
    permissions.require_organiser(by)
    permissions.require_open(campaign)
    _require_room(campaign)
    name = names.tidy(name)
    try:
        names.validate_nickname(name)
        word_filter.validate(name)
    except ValidationError as error:
        raise Invalid("bad_name", verbatim(error.messages[0])) from error
    key = names.key_of(name)
    namesakes = [
        each for each in permissions.members_of(campaign) if names.key_of(each.name) == key
    ]
    if any(each.active or each.player_id for each in namesakes):
        raise Conflict("name_taken", _("“%(name)s” is on the roster already.", name=name))
    # A place that was removed comes back with its results.
    place = namesakes[0] if namesakes else Member(campaign=campaign, nickname=name)
    place.state = Member.State.ACTIVE
    place.save()
    return place


def held_place(key: str) -> Member:
    held = Member.objects.filter(player=None, state=Member.State.ACTIVE)
    place = held.filter(key=key).first() if key.isalnum() else None
    if place is None:
        raise NotFound("not_found", _("That place has been claimed, or is no longer held."))
    return place


@transaction.atomic
def claim(key: str, person: Person) -> Member:
    """Gives a held place, with its results, to whoever opens its link."""
    campaign = held_place(key).campaign
    permissions.lock(campaign)
    place = held_place(key)
    if earlier := _check_may_join(campaign, person):
        if earlier.organiser or earlier.seats.exists():
            raise Conflict("two_places", _("You already have a place in this campaign."))
        # They joined by the campaign's link before they saw their own.
        earlier.player, earlier.state, earlier.nickname = None, Member.State.LEFT, ""
        earlier.save(update_fields=["player", "state", "nickname"])
    place.player_id, place.key = person.id, new_key()
    place.save(update_fields=["player", "key"])
    paper_history.placings_of(place).update(player=person.id)
    return place


@transaction.atomic
def set_state(
    campaign: Campaign, by: Member, member: Member, action: str, shown: str | None = None
) -> None:
    """Removes, bans or unbans a member. Removing oneself is leaving.

    Their results stand, since others earned points against them. Asking again changes nothing.
    """
    permissions.lock(campaign)
    # Or a podium could be changed with no line in the ledger.
    permissions.require_open(campaign)
    leaving = member == by and action == "remove"
    if not leaving:
        permissions.require_organiser(by)
    member.refresh_from_db()
    before, state = STATE_CHANGES[action]
    if member.state == state:
        return
    if member.state not in before or shown not in (None, member.fingerprint):
        raise _changed(member)
    if not leaving:
        permissions.log(by, f"{action} member", member)
    campaign.members.filter(pk=member.pk).update(state=state, organiser=False, key=new_key())
    _require_an_organiser(campaign)


def _changed(member: Member) -> Conflict:
    detail = _("%(name)s's place has changed since you saw it. Look again.", name=member.name)
    return Conflict("changed", detail)


@transaction.atomic
def set_organiser(campaign: Campaign, by: Member, member: Member, *, organiser: bool) -> None:
    permissions.lock(campaign)
    permissions.require_organiser(by)
    able = permissions.active_members(campaign).filter(pk=member.pk, player__isnull=False)
    if able.filter(organiser=organiser).exists():
        return
    if not able.update(organiser=organiser):
        raise Conflict("no_account", _("Only a member who has joined can organise."))
    permissions.log(by, "make organiser" if organiser else "unmake organiser", member)
    _require_an_organiser(campaign)


def _require_an_organiser(campaign: Campaign) -> None:
    if not permissions.active_members(campaign).filter(organiser=True).exists():
        raise Conflict("last_organiser", _("Make someone else an organiser first."))


@transaction.atomic
def renew_invite(campaign: Campaign, by: Member, shown: str | None = None) -> None:
    """Replaces the invitation that was shown, and not a newer one that may have been sent out."""
    permissions.lock(campaign)
    permissions.require_organiser(by)
    if shown not in (None, campaign.invite):
        raise Conflict("changed", _("That link has been replaced already. Here is the new one."))
    permissions.log(by, "replace invitation")
    Campaign.objects.filter(pk=campaign.pk).update(invite=new_key())


def depart(player: Player) -> None:
    """Ends a deleted account's memberships. A last organiser is followed by the oldest member."""
    for member in player.memberships.filter(state=Member.State.ACTIVE).order_by("campaign"):
        permissions.lock(member.campaign)
        member.state, member.organiser, member.key = Member.State.DELETED, False, new_key()
        member.save()
        member.replies.all().delete()
        able = permissions.active_members(member.campaign).filter(player__isnull=False)
        if not able.filter(organiser=True).exists() and (heir := able.first()):
            able.filter(pk=heir.pk).update(organiser=True)
