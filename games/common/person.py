"""A player as a plain value, which can be cached and sent between threads and servers."""

from dataclasses import dataclass
from typing import Self

from accounts.models import Player


@dataclass(frozen=True)
class Person:
    """A player, as a table knows them."""

    id: int
    name: str
    kind: str
    bot_level: str

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(player.pk, player.name, str(player.kind), player.bot_level)

    @property
    def is_bot(self) -> bool:
        return self.kind == Player.Kind.BOT

    @property
    def is_guest(self) -> bool:
        return self.kind == Player.Kind.GUEST
