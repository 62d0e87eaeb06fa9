"""Form fields for what people type."""

from datetime import date
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from accounts import names

_REGIONS = {
    *("Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe"),
    *("Indian", "Pacific", "Etc", "UTC"),
}


class SingleLineField(forms.CharField):
    """A single line of text. Input with nothing visible in it counts as empty."""

    def to_python(self, value: Any) -> str:
        return names.one_line(super().to_python(value) or "")


class MultilineField(forms.CharField):
    """Text of several lines, each cleaned as a single line is."""

    widget = forms.Textarea({"rows": 3})

    def to_python(self, value: Any) -> str:
        lines = (super().to_python(value) or "").splitlines()
        return "\n".join(map(names.one_line, lines)).strip()


def day_field(label: Any, *, required: bool = False) -> forms.DateField:
    """A date field that uses the browser's date picker, for the years 2000 to 2099."""
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    return forms.DateField(
        label=label, required=required, widget=widget, validators=[_this_century]
    )


def _this_century(day: date) -> None:
    if not 2000 <= day.year < 2100:
        raise forms.ValidationError(_("Give a year from 2000 to 2099."))


def time_field(label: Any, **options: Any) -> forms.TimeField:
    return forms.TimeField(
        label=label, widget=forms.TimeInput({"type": "time"}, "%H:%M"), **options
    )


@cache
def _time_zones() -> list[tuple[str, str]]:
    """The time zones to choose from, without old aliases such as "ROK" and "US/Pacific"."""
    zones = sorted(zone for zone in available_timezones() if zone.partition("/")[0] in _REGIONS)
    return [(zone, zone.replace("_", " ")) for zone in zones]


class _TimeZoneSelect(forms.Select):
    """Draws its hundreds of options in one pass. Django would render a template for each."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        rows = ((zone, " selected" * (zone == value), label) for zone, label in _time_zones())
        options = format_html_join("\n", '<option value="{}"{}>{}</option>', rows)
        attributes = flatatt(self.build_attrs(self.attrs, attrs))
        return format_html('<select name="{}"{}>{}</select>', name, attributes, options)


def time_zone_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Time zone"), choices=_time_zones, initial="UTC", widget=_TimeZoneSelect
    )
