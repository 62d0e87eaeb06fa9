"""Sentences that wait to be translated until the reader's language is known."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Phrase:
    """A gettext message with `%(name)s` slots. A value may itself be a phrase."""

    template: str
    values: Mapping[str, object] = field(default_factory=dict)

    def render(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.template) % {
            name: value.render(translate) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }


def phrase(template: str, **values: object) -> Phrase:
    """Modules import this as `_`, which is the name that xgettext looks for."""
    return Phrase(template, values)
