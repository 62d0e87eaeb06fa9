"""What sanctions, blocks and the site's settings forbid at a table."""

from collections import defaultdict
from collections.abc import Collection

from django.core.exceptions import ValidationError

from accounts import word_filter
from accounts.models import Block, Player, SiteSettings
from games.common.person import Person
from games.common.sanctions import require_unsuspended, sanction_length
from games.engine.refusals import Forbidden, Invalid
from games.engine.text import phrase as _
from games.engine.text import verbatim
from games.tables.domain.state import TableState


def require_guests_allowed() -> None:
    if not SiteSettings.current().guests:
        raise Forbidden("no_guests", _("This site is for members. Log in to play."))


def require_may_play(person: Person) -> None:
    """Refuses a suspended player, or a guest on a site that is for members.

    It reads the player again, since a suspension may have come after they were authenticated.
    """
    if person.is_guest:
        require_guests_allowed()
    if not person.is_bot:
        require_unsuspended(Player.objects.get(pk=person.id))


def has_blocked(owner_id: int, target_id: int) -> bool:
    return Block.objects.filter(owner=owner_id, target=target_id, level=Block.Level.BLOCK).exists()


def require_may_sit(table: TableState, person: Person) -> None:
    """Refuses someone who may not play, or whom the host has blocked."""
    require_may_play(person)
    # Blocks do not apply in a competition, where the draw and the organisers decide who plays whom.
    if not (table.competition_id or person.is_bot) and has_blocked(table.host.id, person.id):
        raise Forbidden("blocked", _("You cannot join this host's tables."))


def require_may_invite(person: Person, invited: Player) -> None:
    if has_blocked(invited.pk, person.id) or has_blocked(person.id, invited.pk):
        raise Forbidden("blocked", _("You cannot invite %(name)s.", name=invited.name))


def require_may_say(person: Person, text: str) -> None:
    """Refuses a muted player, or a message that the word filter catches."""
    player = Player.objects.get(pk=person.id)
    if player.is_muted:
        length = sanction_length(player.muted_until, player.pk)
        detail = _("A moderator has muted you %(how_long)s.", how_long=length)
        raise Forbidden("muted", detail)
    require_no_filtered_words(text)


def require_no_filtered_words(text: str) -> None:
    """Refuses text that the site's word filter catches."""
    try:
        word_filter.validate(text)
    except ValidationError as error:
        raise Invalid("filtered", verbatim(error.messages[0])) from error


def blockers_of(author_ids: Collection[int]) -> dict[int, tuple[int, ...]]:
    """For each author, the players who have muted or blocked them."""
    blockers: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for target, owner in Block.objects.filter(target__in=author_ids).values_list("target", "owner"):
        blockers[target] += (owner,)
    return blockers
