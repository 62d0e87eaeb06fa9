"""Writes the audit log."""

from collections.abc import Collection, Mapping
from typing import Any

from accounts.models import AuditEntry


def record(
    actor_id: int | None,
    action: str,
    target_id: int | None = None,
    *,
    about: str = "",
    reason: str = "",
    details: Mapping[str, Any] | None = None,
) -> None:
    """Adds an entry to the log. Call it in the transaction of the action itself.

    `details` holds the action's values by name: anything that JSON can hold, or dates. For a
    change of settings, read the values before and after it, and pass them through `changes`:

        before = model_to_dict(site)
        ...
        record(admin.pk, "change site", details=changes(before, model_to_dict(site)))

    Entries are never edited, so none may hold a player's name, or text that is erased with an
    account. games/moderation/views/log_details.py has the label for each name.
    """
    AuditEntry.objects.create(
        actor_id=actor_id,
        action=action,
        target_id=target_id,
        about=about[:200],
        reason=reason,
        details=details or {},
    )


def changes(
    before: Mapping[str, Any], after: Mapping[str, Any], *, withheld: Collection[str] = ()
) -> dict[str, Any]:
    """Returns `{name: {"old": ..., "new": ...}}` for each value in `after` that has changed.

    A name in `withheld` is logged as changed, without its values. That is for a value that can
    hold a player's name, as an evening's name does.
    """
    return {
        name: {"withheld": True} if name in withheld else {"old": before[name], "new": new}
        for name, new in after.items()
        if new != before[name]
    }
