"""Moves a guest's reports, appeals and warnings to the account that they log in to."""

from accounts.models import Player
from games.moderation.models import Case, Report, Sanction


def merge_guest(guest: Player, member: Player) -> None:
    """The account hears the outcomes, and can read and appeal the decisions about the guest."""
    if guest == member:
        return
    waiting = Report.objects.filter(reporter=member, case__closed_at=None)
    for report in guest.reports.exclude(player=member):
        same = {name: getattr(report, name) for name in ("subject", "player", "table", "message")}
        # A player has one open report on each thing.
        if not waiting.filter(**same).exists():
            Report.objects.filter(pk=report.pk).update(reporter=member)
    # Mutes and suspensions have moved already. A renaming was of a name that the account never had.
    on_record = (Sanction.Kind.WARN, Sanction.Kind.HIDE)
    Sanction.objects.filter(player=guest, kind__in=on_record).update(player=member)
    member.sanctions.add(*guest.sanctions.all())
    guest.appeals.exclude(sanction__in=member.appeals.values("sanction")).update(player=member)
    Case.objects.filter(kind=Case.Kind.APPEAL, appeal__player=member).update(player=member)
