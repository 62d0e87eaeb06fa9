"""Keeps each confirmed paper match in its players' past games.

Past games are read from `Placing.player` and `Placing.nickname`. These functions fill them in for
a match's `paper_result` alone, so that reports and replaced results are in nobody's list.
"""

from django.db.models import F, QuerySet

from games.campaigns.models import CampaignMatch, Member
from games.tables.models import Placing, Result


def show(match: CampaignMatch, result: Result) -> None:
    """Lists this result of a paper match, in place of any earlier one."""
    members = {seat.number: seat.member for seat in match.seats.select_related("member")}
    earlier = Placing.objects.filter(result__paper_match=match)
    # A guest's games move to the account that they log in to, even where their place cannot.
    players = dict(earlier.values_list("seat", "player"))
    earlier.update(player=None, nickname="")
    placings = list(result.placings.all())
    for placing in placings:
        member = members[placing.seat]
        placing.player_id = players.get(placing.seat) or member.player_id
        placing.nickname = member.nickname
    Placing.objects.bulk_update(placings, ["player", "nickname"])
    match.paper_result = result
    match.save(update_fields=["paper_result"])


def mark_void(match: CampaignMatch) -> None:
    """Marks a paper match as voided in its players' lists."""
    Result.objects.filter(paper_match=match).update(voided=True)


def placings_of(member: Member) -> QuerySet[Placing]:
    """A member's listed placings, which must be updated when their player or nickname changes."""
    return Placing.objects.filter(
        result__paper_match__seats__member=member, seat=F("result__paper_match__seats__number")
    )
