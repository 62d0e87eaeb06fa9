"""Chat channels: who may speak and listen where. Chat is not part of a game's record."""

from games.engine.rules import TABLE_CHANNEL
from games.engine.values import Viewer
from games.tables.domain.state import TableState

SPECTATORS_CHANNEL = "spectators"


def render_remark(parts: list[str | int], table: TableState) -> str:
    """The text of a bot's remark, with each seat number replaced by that seat's name."""
    return "".join(table.seats[part].name if isinstance(part, int) else part for part in parts)


def channel_of(table: TableState, viewer: Viewer) -> str | None:
    """The channel that this viewer speaks in, or None while they must keep silent."""
    if table.ended:
        return TABLE_CHANNEL
    if viewer is None:
        return SPECTATORS_CHANNEL
    return table.rules.speaks_in(table.match.state, viewer) if table.started else TABLE_CHANNEL


def may_read(table: TableState, viewer: Viewer, channel: str) -> bool:
    """Whether this viewer may read a channel. Once the game has ended, everyone reads them all."""
    if table.ended:
        return True
    if channel == SPECTATORS_CHANNEL:
        return viewer is None
    return not table.started or table.rules.hears(table.match.state, viewer, channel)
