"""Resolves the target of a report or a block, among what the player can see."""

from dataclasses import dataclass

from pydantic import Field

from accounts.models import Player
from games.common.api.schemas import Input
from games.common.authentication import member_named
from games.engine.refusals import Invalid, NotFound
from games.engine.text import phrase as _
from games.tables.domain.state import TableState
from games.tables.models import Message
from games.tables.queries import history


class TargetInput(Input):
    """A member's `name`; or a `table`, with a `seat` or a `message` at it."""

    name: str | None = Field(default=None, max_length=200)
    table: str | None = Field(default=None, max_length=40)
    seat: int | None = None
    message: str | None = Field(default=None, max_length=40)


@dataclass(frozen=True)
class Target:
    player: Player | None = None
    # What the player is called there.
    name: str = ""
    table: TableState | None = None
    message: Message | None = None

    def other_person(self, own_id: int) -> Player:
        """The targeted player. Refuses none, a bot, a deleted player and the caller themselves."""
        if self.player is None:
            raise Invalid("nobody", _("Give a member's name, or a table with a seat or a message."))
        if self.player.pk == own_id or self.player.kind in (Player.Kind.BOT, Player.Kind.DELETED):
            raise Invalid("not_another_person", _("Choose a person other than yourself."))
        return self.player


def resolve(pointer: TargetInput, viewer_id: int) -> Target:
    table = None if pointer.table is None else history.load_for(pointer.table, viewer_id)
    if table and pointer.message is not None:
        heard = history.messages_within_hearing(table, viewer_id)
        message = heard.filter(uid=pointer.message).first() if pointer.message.isalnum() else None
        if message is None:
            raise NotFound("not_found", _("There is no such message."))
        return Target(message.author, message.name, table, message)
    if table and pointer.seat is not None:
        seat = next((seat for seat in table.seats if seat.number == pointer.seat), None)
        if seat is None:
            raise NotFound("not_found", _("Nobody sits in that seat."))
        person = seat.owner if seat.holder.is_bot else seat.holder
        return Target(Player.objects.get(pk=person.id), seat.name, table)
    if pointer.name is not None:
        account = member_named(pointer.name)
        return Target(account.player, account.username, table)
    return Target(table=table)
