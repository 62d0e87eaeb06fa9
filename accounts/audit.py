"""Writes the audit log."""

from accounts.models import AuditEntry


def record(
    actor_id: int | None,
    action: str,
    target_id: int | None = None,
    *,
    about: str = "",
    reason: str = "",
) -> None:
    """Call it in the transaction of the action itself."""
    AuditEntry.objects.create(
        actor_id=actor_id, action=action, target_id=target_id, about=about[:200], reason=reason
    )
