"""The votes at a table that wait for a player's answer."""

from games.engine.text import Phrase, PlayerName
from games.engine.text import phrase as _
from games.tables.domain.state import TableState


def pending_vote(table: TableState, player_id: int | None) -> Phrase | None:
    """Describes a vote to pause, resume or slow down that this player has not joined yet."""
    own = table.seat_of(player_id)
    if own is None or own.bot_plays or table.ended or table.closed:
        return None
    for seat in table.people:
        name = PlayerName(seat.owner.id, table.id, seat.name)
        if seat.pause_vote and not own.pause_vote:
            if table.paused_at:
                return _("%(name)s is ready to go on", name=name)
            return _("%(name)s asks to pause", name=name)
        if seat.wants_clock == "slow" != own.wants_clock:
            return _("%(name)s asks for a day a turn", name=name)
    return None
