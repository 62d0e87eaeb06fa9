"""Sentences that wait to be translated until the reader's language is known."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self


@dataclass(frozen=True)
class NameOf:
    """Stands for a player's name, which rules and bots do not know."""

    seat: int


@dataclass(frozen=True)
class Phrase:
    """A gettext message with `%(name)s` slots. A value may itself be a phrase."""

    template: str
    values: Mapping[str, object] = field(default_factory=dict)

    def render(self, translate: Callable[[str], str] = str, names: Sequence[str] = ()) -> str:
        def shown(value: object) -> object:
            if isinstance(value, Phrase):
                return value.render(translate, names)
            return names[value.seat] if isinstance(value, NameOf) else value

        return translate(self.template) % {key: shown(value) for key, value in self.values.items()}

    def as_json(self) -> dict[str, Any]:
        values = {k: v.as_json() if isinstance(v, Phrase) else v for k, v in self.values.items()}
        return {"template": self.template, "values": values}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        values = stored["values"].items()
        nested = {k: cls.from_json(v) if isinstance(v, dict) else v for k, v in values}
        return cls(stored["template"], nested)


def phrase(template: str, **values: object) -> Phrase:
    """Modules import this as `_`, which is the name that xgettext looks for."""
    return Phrase(template, values)


def verbatim(sentence: object) -> Phrase:
    """For a sentence that has been translated already."""
    return Phrase("%(sentence)s", {"sentence": sentence})
