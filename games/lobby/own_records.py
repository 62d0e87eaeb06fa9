"""A player's ratings, campaigns and next game night, each in one query."""

from datetime import timedelta

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from accounts.models import Player
from games import catalog
from games.campaigns.models import Campaign, Member, Night, Reply
from games.ratings.models import Rating

_MAX_CAMPAIGNS = 5
_NIGHT_LASTS = timedelta(hours=8)


def ratings(player: Player) -> list[Rating]:
    """Their rating in each game that they have played rated, in the catalog's order."""
    by_game = {rating.game: rating for rating in player.ratings.filter(games__gt=0)}
    return [by_game[game] for game in catalog.LISTINGS if game in by_game]


def campaigns(player: Player) -> list[Campaign]:
    """The newest of their campaigns that have not closed."""
    return list(_current_campaigns(player).order_by("-created_at")[:_MAX_CAMPAIGNS])


def next_night(player: Player) -> Night | None:
    """The night that is on now or comes next in their campaigns, with their `answer` to it."""
    replies = Reply.objects.filter(night=OuterRef("pk"), member__player=player)
    nights = Night.objects.filter(
        campaign__in=_current_campaigns(player),
        starts_at__gt=timezone.now() - _NIGHT_LASTS,
        cancelled=False,
        fixtures=False,
    )
    answered = nights.annotate(answer=Subquery(replies.values("answer")))
    return answered.select_related("campaign").order_by("starts_at", "pk").first()


def _current_campaigns(player: Player) -> QuerySet[Campaign]:
    joined = Campaign.objects.filter(members__player=player, members__state=Member.State.ACTIVE)
    return joined.exclude(stage=Campaign.Stage.CLOSED)
