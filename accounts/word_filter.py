"""The admin's list of words that names and chat may not hold."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import SiteSettings


def _words_in(text: str) -> str:
    """Folded, and with one space round each word, so that only whole words match."""
    shown = "".join(c for c in text if c.isprintable() or c.isspace())
    words = re.findall(r"[^\W_]+", names.key_of(shown))
    return f" {' '.join(words)} "


def first_match(text: str, listed: str) -> str | None:
    """An entry is a word or a phrase. With `*` at an end, it may be part of a longer word."""
    words = _words_in(text)
    for entry in map(str.strip, re.split(r"[,\n]", listed)):
        sought = _words_in(entry)
        sought = sought[entry.startswith("*") : len(sought) - entry.endswith("*")]
        if sought.strip() and sought in words:
            return entry.strip("*")
    return None


def validate(text: str) -> None:
    if word := first_match(text, SiteSettings.current().filtered_words):
        raise ValidationError(_("This site does not allow “%(word)s”.") % {"word": word})
