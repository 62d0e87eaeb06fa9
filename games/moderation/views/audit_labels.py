"""The audit log's actions, in the words of the desk's own menus."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.moderation.models import Sanction

# The log stores these in English.
_PLAIN_WORDS = {
    gettext_noop("ban member"),
    gettext_noop("call off match"),
    gettext_noop("change campaign"),
    gettext_noop("change site"),
    gettext_noop("clear two-factor"),
    gettext_noop("close campaign"),
    gettext_noop("close case"),
    gettext_noop("correct result"),
    gettext_noop("create admin"),
    gettext_noop("issue reset link"),
    gettext_noop("issue token"),
    gettext_noop("lodge appeal"),
    gettext_noop("make admin"),
    gettext_noop("make member"),
    gettext_noop("make moderator"),
    gettext_noop("make organiser"),
    gettext_noop("make sign-up link"),
    gettext_noop("read record"),
    gettext_noop("reject appeal"),
    gettext_noop("remove member"),
    gettext_noop("replace invitation"),
    gettext_noop("revoke sign-up link"),
    gettext_noop("set password"),
    gettext_noop("start campaign"),
    gettext_noop("unban member"),
    gettext_noop("unlist campaign"),
    gettext_noop("unmake organiser"),
    gettext_noop("uphold appeal"),
    gettext_noop("use reset link"),
    gettext_noop("void result"),
}


def label_of(action: str) -> str:
    """Translates a logged action. A sanction is logged by its key, and the rest in English."""
    kind = action.removeprefix("undo ")
    if kind not in Sanction.Kind.values:
        return _(action) if action in _PLAIN_WORDS else action
    label = str(Sanction.Kind(kind).label)
    return label if kind == action else _("Undo “%(action)s”") % {"action": label}
