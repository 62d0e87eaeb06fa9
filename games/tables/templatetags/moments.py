"""Times for static/site/moments.js to put on the reader's own clock."""

from datetime import datetime

from django import template
from django.template.defaultfilters import date
from django.utils.html import format_html

register = template.Library()


@register.filter(expects_localtime=True)
def own_clock(moment: datetime, shown: str = "day") -> str:
    """`shown` is `day` for the date with the time, or `hour` for the time alone."""
    fallback = date(moment, "j M Y, H:i T" if shown == "day" else "H:i T")
    return format_html(
        '<time datetime="{}" data-shown="{}">{}</time>', moment.isoformat(), shown, fallback
    )
