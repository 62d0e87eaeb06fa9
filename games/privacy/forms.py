"""The form that confirms the deletion of an account."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.forms.fields import SingleLineField
from accounts.models import Player


class DeleteForm(forms.Form):
    name = SingleLineField(label=_("Type your name to confirm"), max_length=200)

    def __init__(self, data: Any, player: Player) -> None:
        super().__init__(data)
        self.player = player
        self.fields["name"].help_text = gettext("It is %(name)s.") % {"name": player.name}

    def clean_name(self) -> None:
        if names.key_of(self.cleaned_data["name"]) != names.key_of(self.player.name):
            raise forms.ValidationError(gettext("That is not your name."))
