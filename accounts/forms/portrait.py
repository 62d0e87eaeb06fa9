"""The form on which a player chooses the parts of their portrait."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict

from accounts.portraits import codes
from accounts.portraits.parts import FEATURES, HAIR, HAIR_COLOUR, HAT


class PortraitForm(forms.Form):
    """A group of radio buttons for each feature."""

    def __init__(self, data: QueryDict | None, code: str) -> None:
        super().__init__(data, initial=codes.letters_of(code))
        for feature in FEATURES:
            choices = [(letter, part.name) for letter, part in feature.parts.items()]
            self.fields[feature.key] = forms.ChoiceField(label=feature.name, choices=choices)

    @property
    def code(self) -> str:
        """The portrait that the form shows. A feature with no valid choice stays as it was."""
        return "".join({**self.initial, **getattr(self, "cleaned_data", {})}.values())

    def groups(self) -> Iterator[dict[str, Any]]:
        """Each feature's field, with a picture of each of its parts on this portrait."""
        code = self.code
        for feature, own in zip(FEATURES, code, strict=True):
            # A hat would hide the hair that is being chosen.
            bare = feature in (HAIR, HAIR_COLOUR)
            model = codes.with_part(code, HAT, "a") if bare else code
            options = [
                {
                    "letter": letter,
                    "part": part,
                    "checked": letter == own,
                    "portrait": codes.with_part(model, feature, letter),
                }
                for letter, part in feature.parts.items()
            ]
            yield {"field": self[feature.key], "options": options, "bare": bare}
