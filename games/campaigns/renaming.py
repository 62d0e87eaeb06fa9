"""Brings up to date the copies of a player's name that rosters, scorepads and evenings hold."""

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import Player
from games.campaigns import permissions
from games.campaigns.models import Campaign, Member, Scorepad
from games.notifications.models import Alert, Notice


def rename(player: Player, former: str) -> None:
    for member in player.memberships.select_related("campaign", "player").order_by("campaign"):
        roster = list(permissions.members_of(member.campaign))
        if member.campaign.evening and member == roster[0]:
            _rename_evening(member.campaign, member.nickname, player.name)
        member.nickname = names.numbered_apart(player.name, (m.name for m in roster if m != member))
        member.save(update_fields=["nickname"])
        _rename_on_match_pads(member)
    for pad in player.scorepads.filter(match=None):
        pad.names = [player.name if name == former else name for name in pad.names]
        pad.save(update_fields=["names"])


def _rename_on_match_pads(member: Member) -> None:
    for pad in Scorepad.objects.filter(match__campaign=member.campaign).select_related("match"):
        assert pad.match is not None
        if member.pk in pad.match.seating:
            pad.names[pad.match.seating.index(member.pk)] = member.name
            pad.save(update_fields=["names"])


def _rename_evening(evening: Campaign, former: str, name: str) -> None:
    """Only the name that the site gave it, in its host's language. One that was typed stays."""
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
