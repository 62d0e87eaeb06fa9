"""Sentences that wait to be translated until the reader's language is known."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self


@dataclass(frozen=True)
class NameOf:
    """Stands for a player's name, which rules and bots do not know."""

    seat: int


@dataclass(frozen=True)
class PlayerName:
    """A player's name in a sentence that may be stored.

    Only the ids are stored, so that the sentence shows the new name after a renaming.
    """

    player: int | None
    table: str
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Phrase:
    """A gettext message with `%(name)s` slots. A value may itself be a phrase."""

    template: str
    values: Mapping[str, object] = field(default_factory=dict)

    def render(self, translate: Callable[[str], str] = str, names: Sequence[str] = ()) -> str:
        """The sentence as text. `names` has each seat's name, for any `NameOf`."""

        def shown(value: object) -> object:
            if isinstance(value, Phrase):
                return value.render(translate, names)
            return names[value.seat] if isinstance(value, NameOf) else value

        return translate(self.template) % {key: shown(value) for key, value in self.values.items()}

    def parts(self, translate: Callable[[str], str], seats: int) -> list[str | int]:
        """The sentence in pieces, with a seat's number in the place of each `NameOf`."""
        pieces = self.render(translate, [f"\0{seat}\0" for seat in range(seats)]).split("\0")
        return [int(piece) if place % 2 else piece for place, piece in enumerate(pieces)]

    def as_json(self) -> dict[str, Any]:
        def stored(value: object) -> object:
            if isinstance(value, PlayerName):
                return {"player": value.player, "table": value.table}
            return value.as_json() if isinstance(value, Phrase) else value

        return {"template": self.template, "values": {k: stored(v) for k, v in self.values.items()}}

    @classmethod
    def from_json(
        cls, stored: Mapping[str, Any], name_of: Callable[[int | None, str], str]
    ) -> Self:
        """Reads a stored phrase. `name_of` gives today's name for a player at a table."""

        def read(value: Any) -> object:
            if not isinstance(value, dict):
                return value
            if "template" in value:
                return cls.from_json(value, name_of)
            return PlayerName(**value, name=name_of(value["player"], value["table"]))

        return cls(stored["template"], {k: read(v) for k, v in stored["values"].items()})


def phrase(template: str, **values: object) -> Phrase:
    """Makes a Phrase. Modules import this as `_`, which is the name that xgettext looks for."""
    return Phrase(template, values)


def verbatim(sentence: object) -> Phrase:
    """Wraps a sentence that has been translated already in a Phrase."""
    return Phrase("%(sentence)s", {"sentence": sentence})
