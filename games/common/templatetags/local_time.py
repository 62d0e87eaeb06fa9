"""A template filter for times, which the browser then shows in the reader's time zone."""

from datetime import datetime

from django import template
from django.template.defaultfilters import date
from django.utils.html import format_html

register = template.Library()

_FORMATS = {"day": "j M Y, H:i T", "date": "j M Y", "hour": "H:i T"}


@register.filter(expects_localtime=True)
def local_time(moment: datetime, shown: str = "day") -> str:
    """A `<time>` element. `shown` is `date`, `hour`, or `day` for the date with the time."""
    fallback = date(moment, _FORMATS[shown])
    return format_html(
        '<time datetime="{}" data-shown="{}">{}</time>', moment.isoformat(), shown, fallback
    )
