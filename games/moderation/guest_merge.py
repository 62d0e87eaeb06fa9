"""Moves a guest's blocks, reports, sanctions and appeals to the account that they log in to."""

from django.utils import timezone

from accounts.models import Block, Player
from games.moderation import effects, sanctions
from games.moderation.models import Case, Report, Sanction
from games.tables.models import Message


def merge_guest(guest: Player, member: Player) -> None:
    """Moves everything, so that logging in neither loses the guest's record nor escapes it."""
    if guest != member:
        _copy_blocks(guest, member)
        _move_reports_against(guest, member)
        _move_mutes_and_suspensions(guest, member)
        _move_own_record(guest, member)
    # The guest's seats may have just come to a suspended account.
    if member.is_suspended:
        effects.settle_seats(member.pk)


def _copy_blocks(guest: Player, member: Player) -> None:
    """Copies both the guest's own blocks and other people's blocks of the guest."""
    for block in Block.objects.filter(owner=guest) | Block.objects.filter(target=guest):
        owner, target = (member if p == guest else p for p in (block.owner, block.target))
        if owner != target:
            Block.objects.get_or_create(owner=owner, target=target, defaults={"level": block.level})


def _move_reports_against(guest: Player, member: Player) -> None:
    """Moves the guest's messages, and the reports and open case about them."""
    Message.objects.filter(author=guest).update(author=member)
    Report.objects.filter(player=guest).update(player=member)
    theirs = Case.objects.filter(kind=Case.Kind.PLAYER, closed_at=None)
    if waiting := theirs.filter(player=member).first():
        Report.objects.filter(case__in=theirs.filter(player=guest)).update(case=waiting)
        theirs.filter(player=guest).update(closed_at=timezone.now())
    theirs.filter(player=guest).update(player=member)


def _move_mutes_and_suspensions(guest: Player, member: Player) -> None:
    kinds = (Sanction.Kind.MUTE, Sanction.Kind.SUSPEND)
    for sanction in Sanction.objects.filter(player=guest, kind__in=kinds, undone_at=None):
        sanction.player = member
        sanction.save()
        sanction.affected.add(member)
        sanctions.apply_effect(sanction)


def _move_own_record(guest: Player, member: Player) -> None:
    """Lets the account hear how the guest's reports end, and read and appeal their sanctions."""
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
