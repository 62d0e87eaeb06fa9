"""Files and decides appeals. Each person whom a sanction affects may appeal against it once."""

from django.db import transaction

from accounts.models import Player
from games.engine.refusals import Conflict, Forbidden
from games.engine.text import phrase as _
from games.moderation import cases, sanctions
from games.moderation.models import Appeal, Case, Sanction
from games.notifications import inbox


@transaction.atomic
def submit(sanction: Sanction, player: Player, text: str) -> None:
    sanction.refresh_from_db(from_queryset=Sanction.objects.select_for_update())
    if sanction.undone_at or sanction.appeals.filter(player=player).exists():
        raise Conflict("appealed", _("That decision has been appealed or reversed already."))
    case = Case.objects.create(kind=Case.Kind.APPEAL, player=player, table=sanction.table)
    appeal = sanction.appeals.create(player=player, case=case, text=text)
    # Without its text, which is erased with the account.
    sanctions.log(player, "lodge appeal", sanction, "", appeal)
    cases.alert_moderators(case)


@transaction.atomic
def decide(appeal: Appeal, by: Player, reason: str, *, upheld: bool) -> None:
    """Upholds an appeal by undoing its sanction, or rejects it."""
    appeal.sanction.refresh_from_db(from_queryset=Sanction.objects.select_for_update())
    cases.claim(appeal.case, by)
    if upheld:
        sanctions.undo(appeal.sanction, by, reason)
        return
    sanctions.require_reason(reason)
    sanctions.require_authority(by, appeal.sanction)
    if appeal.sanction.by == by and _another_can_decide(appeal, by):
        raise Forbidden(
            "own_decision", _("It was your decision, so another moderator must uphold it.")
        )
    appeal.answer = reason
    appeal.save()
    sanctions.log(by, "reject appeal", appeal.sanction, reason, appeal)
    told = _("Your appeal was heard, and the decision stands. Reason: %(reason)s", reason=reason)
    cases.finish(appeal.case, told)
    inbox.notify(appeal.player_id, told, appeal.sanction.get_absolute_url())


def _another_can_decide(appeal: Appeal, by: Player) -> bool:
    """Whether some other moderator has the authority to decide this appeal."""
    for account in cases.staff().exclude(player__in=[by, appeal.player]):
        try:
            sanctions.require_authority(account.player, appeal.sanction)
        except Forbidden:
            continue
        return True
    return False
