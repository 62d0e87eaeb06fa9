"""Who may do what in a campaign, and when."""

from datetime import date

from django.db.models import QuerySet

from accounts import audit
from games.campaigns.models import Campaign, Member
from games.engine.refusals import Conflict, Forbidden, Invalid, NotFound
from games.engine.text import phrase as _


def no_such_campaign() -> NotFound:
    return NotFound("not_found", _("There is no such campaign, or it is private."))


def find(campaign_id: str) -> Campaign:
    campaign = Campaign.objects.filter(pk=campaign_id).first() if campaign_id.isalnum() else None
    if campaign is None:
        raise no_such_campaign()
    return campaign


def lock(campaign: Campaign) -> None:
    """Locks the campaign and reads it again. Call this first in a transaction that changes it."""
    campaign.refresh_from_db(from_queryset=Campaign.objects.select_for_update(no_key=True))


def members_of(campaign: Campaign) -> QuerySet[Member]:
    return campaign.members.select_related("player").order_by("pk")


def active_members(campaign: Campaign) -> QuerySet[Member]:
    return members_of(campaign).filter(state=Member.State.ACTIVE)


def membership(campaign: Campaign, player_id: int | None) -> Member | None:
    return active_members(campaign).filter(player=player_id).first() if player_id else None


def require_member(campaign: Campaign, player_id: int) -> Member:
    member = membership(campaign, player_id)
    if member is None:
        raise not_a_member() if campaign.public else no_such_campaign()
    return member


def not_a_member() -> Forbidden:
    return Forbidden("not_member", _("That is for the campaign's members only."))


def require_organiser(member: Member) -> None:
    """Refuses all but organisers. It reads the row again, as the role may just have ended."""
    if not Member.objects.filter(pk=member.pk, organiser=True).exists():
        raise Forbidden("not_organiser", _("Only an organiser can do that."))


def log(
    by: Member, action: str, target: Member | None = None, reason: str = "", **details: object
) -> None:
    """Writes an organiser's use of their powers into the audit log, with its values."""
    about = f"campaign {by.campaign_id}"
    target_id = target.player_id if target else None
    if target and target_id is None:
        details["held_place"] = target.pk
    audit.record(by.player_id, action, target_id, about=about, reason=reason, details=details)


def require_open(campaign: Campaign) -> None:
    if campaign.stage == Campaign.Stage.CLOSED:
        raise Conflict("campaign_closed", _("The campaign is closed."))


def require_in_season(campaign: Campaign, game: str) -> None:
    if game not in campaign.games:
        raise Invalid("not_in_campaign", _("The campaign does not play “%(game)s”.", game=game))
    require_open(campaign)
    if campaign.stage == Campaign.Stage.DRAFT:
        raise Conflict("campaign_draft", _("An organiser has yet to start the campaign."))
    if campaign.starts_on and campaign.today < campaign.starts_on:
        detail = _(
            "The campaign begins on %(day)s.", day=_in_its_zone(campaign, campaign.starts_on)
        )
        raise Conflict("out_of_season", detail)
    if campaign.ends_on and campaign.today > campaign.ends_on:
        detail = _("The campaign ended on %(day)s.", day=_in_its_zone(campaign, campaign.ends_on))
        raise Conflict("out_of_season", detail)


def _in_its_zone(campaign: Campaign, day: date) -> str:
    return f"{day} ({campaign.time_zone})"
