"""A form mixin for settings that two people, or two tabs, can have open at once."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _


class MergeEditsMixin(forms.BaseForm):
    """Merges what was posted with what has been saved since the page was drawn.

    List it before `Form` or `ModelForm`, and give the stored values as `initial` or `instance`,
    read under a lock in the transaction that saves. Each field carries the value that was shown
    in a hidden input, which `{{ field }}` draws.

    - A field that this user left alone takes the stored value, so saving it undoes nothing.
    - A field that both changed is an error that names the stored value. The form keeps what was
      typed, and sending it again saves that.
    - A field posted without its hidden input, as by a script, is taken as it is sent.

    It is for fields with one input and one value.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.changed_here: set[str] = set()
        self.changed_elsewhere: set[str] = set()

    def __getitem__(self, name: str) -> forms.BoundField:
        # Here and not in `__init__`, so that fields which a form adds later are covered too.
        field = super().__getitem__(name)
        field.field.show_hidden_initial = True
        return field

    def full_clean(self) -> None:
        conflicts = []
        if self.is_bound:
            self.data = dict(self.data.items())
            conflicts = [conflict for field in self if (conflict := self._merge(field))]
        super().full_clean()
        for conflict in conflicts:
            self.add_error(None, conflict)

    def _merge(self, field: forms.BoundField) -> str | None:
        """Rewrites one field's posted data as if the page were fresh. Returns any conflict."""
        stored = field.initial
        as_posted = "" if stored is None else str(field.field.prepare_value(stored))
        shown = self.data.get(field.html_initial_name)
        data: Any = self.data
        data[field.html_initial_name] = as_posted
        if shown is None:
            return None
        if _differ(field, shown, as_posted):
            self.changed_elsewhere.add(field.name)
        if not _differ(field, shown, field.data):
            data[field.html_name] = as_posted
            return None
        self.changed_here.add(field.name)
        if not _differ(field, as_posted, field.data):
            return None
        slots = {"field": field.label, "value": _in_words(field, as_posted)}
        if field.field.disabled:
            return _("“%(field)s” can no longer be changed. Save again for the rest.") % slots
        if field.name not in self.changed_elsewhere:
            return None
        conflict = _(
            "Someone else has just changed “%(field)s” to “%(value)s”. Nothing is saved yet."
            " Save again to replace that with yours."
        )
        return conflict % slots


def _differ(field: forms.BoundField, one: Any, other: Any) -> bool:
    try:
        return bool(field.field.to_python(one) != field.field.to_python(other))
    except forms.ValidationError:
        return True


def _in_words(field: forms.BoundField, value: str) -> str:
    labels = {str(key): str(label) for key, label in getattr(field.field, "choices", ())}
    return labels.get(value, " / ".join(value.splitlines()))
