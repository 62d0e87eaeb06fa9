"""Puts the values that an audit entry holds into words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.models import SiteSettings
from games import catalog
from games.common.templatetags.local_time import local_time
from games.moderation.account_management import ROLES
from games.moderation.models import Sanction
from games.tables.templatetags.games import game_title

_LABELS = {
    **{field.name: field.verbose_name for field in SiteSettings._meta.fields},
    "name": _("Name"),
    "sanction": _("Decision"),
    "length": _("For how long"),
    "until": _("Until"),
    "role": _("Role"),
    "places": _("People"),
    "days": _("Days that it lasts"),
    "games": _("Games and their options"),
    "best": _("Best matches that count"),
    "starts_on": _("First day"),
    "ends_on": _("Last day"),
    "time_zone": _("Time zone"),
    "public": _("Let anyone see the standings"),
    "match": _("Match"),
    "ranks": _("Places, by seat"),
    "scores": _("Scores, by seat"),
    "drawn": _("Drew"),
    "held_place": _("Held place"),
}


@dataclass(frozen=True)
class Detail:
    label: str
    value: str
    # What the value replaced, if the entry is of a change.
    old: str | None = None


def described(details: Mapping[str, Any]) -> list[Detail]:
    """Puts an entry's details into words, in the labels' order, as PostgreSQL keeps none."""
    names = [name for name in _LABELS | dict(details) if name in details]
    return [_describe(name, details[name]) for name in names]


def _describe(name: str, value: Any) -> Detail:
    label, word = str(_LABELS.get(name, name)), _WORDINGS.get(name, _plain)
    if value == {"withheld": True}:
        return Detail(label, gettext("changed"))
    if isinstance(value, dict) and value.keys() == {"old", "new"}:
        return Detail(label, word(value["new"]), word(value["old"]))
    return Detail(label, word(value))


def _plain(value: Any) -> str:
    if isinstance(value, bool):
        return gettext("Yes") if value else gettext("No")
    return gettext("(empty)") if value in (None, "") else str(value)


def _length(minutes: int | None) -> str:
    if minutes is None:
        return gettext("For good")
    hours, odd_minutes = divmod(minutes, 60)
    days, odd_hours = divmod(hours, 24)
    parts = [
        (days, ngettext("%(count)s day", "%(count)s days", days)),
        (odd_hours, ngettext("%(count)s hour", "%(count)s hours", odd_hours)),
        (odd_minutes, ngettext("%(count)s minute", "%(count)s minutes", odd_minutes)),
    ]
    return ", ".join(words % {"count": count} for count, words in parts if count)


def _games(games: Mapping[str, Mapping[str, Any]]) -> str:
    """Each game of a campaign, with the options that it fixes in the words of their menus."""
    shown = []
    for game, options in sorted(games.items()):
        menus = catalog.LISTINGS[game].about.menus if game in catalog.LISTINGS else ()
        worded = {
            menu.option: f"{menu.label.render(gettext)}: {text.render(gettext)}"
            for menu in menus
            for value, text in menu.choices
            if menu.option in options and options[menu.option] == value
        }
        fixed = ", ".join(worded.get(name, f"{name}: {value}") for name, value in options.items())
        shown.append(f"{game_title(game)} ({fixed})" if fixed else game_title(game))
    return "; ".join(shown)


_WORDINGS: dict[str, Callable[[Any], str]] = {
    "length": _length,
    "until": lambda moment: local_time(datetime.fromisoformat(moment)),
    "sanction": lambda kind: str(Sanction.Kind(kind).label),
    "role": lambda role: ROLES[role].render(gettext),
    "sign_up": lambda way: str(SiteSettings.SignUp(way).label),
    "games": _games,
}
