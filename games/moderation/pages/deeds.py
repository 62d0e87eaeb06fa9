"""The audit log's actions, in the words of the desk's own menus."""

from django.utils.translation import gettext as _

from games.moderation.models import Sanction


def wording_of(action: str) -> str:
    """A sanction is logged by its key. Every other action is logged in plain words."""
    kind = action.removeprefix("undo ")
    if kind not in Sanction.Kind.values:
        return action
    label = str(Sanction.Kind(kind).label)
    return label if kind == action else _("Undo “%(action)s”") % {"action": label}
