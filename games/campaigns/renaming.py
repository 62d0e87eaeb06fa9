"""Updates the copies of a player's name in rosters, paper results, scorepads and evenings."""

from django.conf import settings
from django.db.models import F
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import Player
from games.campaigns import paper_history, permissions
from games.campaigns.models import Campaign, ScorepadSeat
from games.notifications.models import Alert, Notice


def rename(player: Player, former: str) -> None:
    for member in player.memberships.select_related("campaign", "player").order_by("campaign"):
        roster = list(permissions.members_of(member.campaign))
        if member.campaign.evening and member == roster[0]:
            _rename_evening(member.campaign, member.nickname, player.name)
        member.nickname = names.make_unique(player.name, (m.name for m in roster if m != member))
        member.save(update_fields=["nickname"])
        paper_history.placings_of(member).update(nickname=member.nickname)
        ScorepadSeat.objects.filter(
            pad__match__seats__member=member, number=F("pad__match__seats__number")
        ).update(name=member.name)
    on_own_pads = ScorepadSeat.objects.filter(pad__keeper=player, pad__match=None)
    on_own_pads.filter(name=former).update(name=player.name)


def _rename_evening(evening: Campaign, former: str, name: str) -> None:
    """Renames an evening that the site named after its host. A name that was typed stays."""
    for language, _label in settings.LANGUAGES:
        with translation.override(language):
            old, new = (_("%(name)s's evening") % {"name": host} for host in (former, name))
        if evening.name == old:
            Campaign.objects.filter(pk=evening.pk).update(name=new)
            _rename_in_reminders(evening, new)


def _rename_in_reminders(evening: Campaign, name: str) -> None:
    for model in (Notice, Alert):
        sent = model.objects.filter(player__memberships__campaign=evening)
        links = [night.get_absolute_url() for night in evening.nights.all()]
        for reminder in sent.filter(link__in=links, phrase__values__name=evening.name):
            reminder.phrase["values"]["name"] = name
            reminder.save(update_fields=["phrase"])
