"""Sentences that wait to be translated until the reader's language is known."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field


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


def phrase(template: str, **values: object) -> Phrase:
    """Modules import this as `_`, which is the name that xgettext looks for."""
    return Phrase(template, values)
