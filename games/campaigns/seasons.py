"""A campaign's life: drafted, running, closed, and rolled into the next."""

import re
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.rate_limits import RateLimit
from games.campaigns import permissions, roster
from games.campaigns.models import Campaign, LedgerLine, Member
from games.common import throttling
from games.common.person import Person
from games.engine.refusals import Conflict, Forbidden
from games.engine.text import phrase as _
from games.tables.queries.permissions import require_may_play, require_no_filtered_words

NEW_CAMPAIGNS = RateLimit("campaigns", 600, per_player=20, per_address=200)
_KEPT_NEXT_SEASON = ("games", "best", "time_zone", "public")


@transaction.atomic
def create(founder: Person, **settings: Any) -> Campaign:
    if founder.is_guest and not settings.get("evening"):
        raise Forbidden("guest", _("Sign up to run a campaign."))
    throttling.enforce(NEW_CAMPAIGNS, founder.id)
    require_may_play(founder)
    require_no_filtered_words(settings["name"])
    campaign = Campaign.objects.create(**settings)
    roster.enrol(campaign, founder, organiser=True)
    return campaign


def has_results(campaign: Campaign) -> bool:
    return LedgerLine.objects.filter(match__campaign=campaign).exists()


@transaction.atomic
def change_settings(campaign: Campaign, by: Member, **settings: Any) -> None:
    permissions.lock(campaign)
    permissions.require_organiser(by)
    permissions.require_open(campaign)
    rescored = any(settings[name] != getattr(campaign, name) for name in ("games", "best"))
    if rescored and has_results(campaign):
        raise Conflict("frozen", _("The games and the scoring were fixed by the first result."))
    require_no_filtered_words(settings["name"])
    # An evening is named after its host, and the log may hold no player's name.
    withheld = ["name"] if campaign.evening else []
    if changes := audit.changes(vars(campaign), settings, withheld=withheld):
        Campaign.objects.filter(pk=campaign.pk).update(**settings)
        permissions.log(by, "change campaign", **changes)


@transaction.atomic
def start(campaign: Campaign, by: Member) -> None:
    permissions.lock(campaign)
    permissions.require_organiser(by)
    permissions.require_open(campaign)
    if campaign.stage == Campaign.Stage.RUNNING:
        return
    campaign.stage = Campaign.Stage.RUNNING
    campaign.save(update_fields=["stage"])
    permissions.log(by, "start campaign")


def unconfirmed(campaign: Campaign) -> list[str]:
    """The ids of the matches whose reported results would not count if the campaign closed now."""
    reported = campaign.matches.filter(report__isnull=False)
    return [str(pk) for pk in reported.values_list("pk", flat=True)]


def close(campaign: Campaign, by: Member, shown: str | None = None) -> None:
    """Closes the campaign for good. Games that end from now on do not count.

    `shown` lists the `unconfirmed` matches that the organiser was warned of, parted by spaces.
    """
    permissions.require_organiser(by)
    running = Campaign.objects.filter(pk=campaign.pk).exclude(stage=Campaign.Stage.CLOSED)
    with transaction.atomic():
        permissions.lock(campaign)
        if shown is not None and not set(unconfirmed(campaign)) <= set(shown.split()):
            detail = _(
                "A result has just been reported, and would not count. Have it confirmed, or close"
                " the campaign again."
            )
            raise Conflict("changed", detail)
        if running.update(stage=Campaign.Stage.CLOSED, closed_at=timezone.now()):
            permissions.log(by, "close campaign")


@transaction.atomic
def next_season(campaign: Campaign, by: Member) -> Campaign:
    """Drafts the next season, with these settings, members and bans. Asking again returns it."""
    permissions.lock(campaign)
    permissions.require_organiser(by)
    if campaign.stage != Campaign.Stage.CLOSED or campaign.evening:
        raise Conflict("not_closed", _("Only a closed season can be followed by another."))
    if existing := Campaign.objects.filter(previous=campaign).first():
        return existing
    following = Campaign.objects.create(
        name=_numbered_on(campaign.name),
        stage=Campaign.Stage.DRAFT,
        previous=campaign,
        **{name: getattr(campaign, name) for name in _KEPT_NEXT_SEASON},
    )
    kept = campaign.members.exclude(state__in=(Member.State.LEFT, Member.State.DELETED)).order_by(
        "pk"
    )
    rows = kept.values("player_id", "nickname", "organiser", "state")
    Member.objects.bulk_create(Member(campaign=following, **row) for row in rows)
    return following


def _numbered_on(name: str) -> str:
    if numbered := re.fullmatch(r"(.*?)([0-9]{1,6})", name):
        return f"{numbered[1][:72]}{int(numbered[2]) + 1}"
    return f"{name[:78]} 2"
