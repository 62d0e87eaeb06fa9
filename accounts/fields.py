"""Form fields for what people type."""

from typing import Any

from django import forms

from accounts import names


class Text(forms.CharField):
    """One line, which must show something if it is required."""

    def to_python(self, value: Any) -> str:
        return names.one_line(super().to_python(value) or "")


class Paragraphs(forms.CharField):
    widget = forms.Textarea({"rows": 3})

    def to_python(self, value: Any) -> str:
        lines = (super().to_python(value) or "").splitlines()
        return "\n".join(map(names.one_line, lines)).strip()
