"""Imposing and undoing sanctions: who may, who is told, and what is logged."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.models import Player
from games import catalog
from games.common.sanctions import sanction_length
from games.engine.refusals import Conflict, Forbidden, Invalid
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.moderation import cases, renaming
from games.moderation.effects import EFFECTS
from games.moderation.models import Appeal, Sanction
from games.notifications import inbox
from games.tables.models import Result, Table

Kind = Sanction.Kind


def summary(sanction: Sanction) -> Phrase:
    """The sentence that tells the affected player of this sanction."""
    length = sanction_length(sanction.until, sanction.player_id)
    listing = catalog.LISTINGS.get(sanction.table.game) if sanction.table else None
    game = listing.about.title if listing else ""
    return {
        Kind.WARN: _("A moderator has warned you."),
        Kind.HIDE: _("A moderator has hidden one of your messages."),
        Kind.MUTE: _("A moderator has muted you %(how_long)s.", how_long=length),
        Kind.RENAME: _("A moderator has changed your name to “%(name)s”.", name=sanction.new_name),
        Kind.SUSPEND: _("You are suspended %(how_long)s.", how_long=length),
        Kind.UNRANK: _("A moderator has taken you off the leaderboards."),
        Kind.VOID: _("A moderator has voided one of your games of %(game)s.", game=game),
        Kind.CLOSE: _("A moderator has closed your table of %(game)s.", game=game),
    }[Kind(sanction.kind)]


def _people_at(table: Table) -> list[Player]:
    seated = {seat.owner for seat in table.seats.select_related("owner")}
    return sorted((p for p in seated | {table.host} if p.kind in Player.PEOPLE), key=lambda p: p.pk)


def require_authority(by: Player | None, sanction: Sanction) -> None:
    """Refuses unless `by` may impose or undo this sanction. None, the command line, always may."""
    if by is None:
        return
    admin = bool(by.account and by.account.is_superuser)
    account = sanction.player.account if sanction.player else None
    # One that stands already may be from before its person was an admin.
    out_of_reach = account and account.is_superuser and sanction.pk is None
    if account and (out_of_reach or (account.is_staff and not admin)):
        raise Forbidden(
            "staff", _("Only an admin can do that to a moderator, and nobody to an admin.")
        )
    if not sanction.player and sanction.table and not admin and by in _people_at(sanction.table):
        raise Forbidden("own_game", _("You are in this game, so leave it to another moderator."))


def _require_not_opponents(sanction: Sanction) -> None:
    """Refuses to let a moderator mute or suspend someone whom they are playing."""
    by, player = sanction.by, sanction.player
    if by is None or player is None or (by.account and by.account.is_superuser):
        return
    running = Table.objects.filter(started_at__isnull=False, ended_at=None)
    shared = running.filter(seats__controller=by).filter(seats__controller=player)
    if sanction.kind in (Kind.MUTE, Kind.SUSPEND) and shared.exists():
        raise Forbidden("rival", _("You are playing them, so leave it to another moderator."))


def apply_effect(sanction: Sanction) -> None:
    """Locks the affected players, and applies the sanction as it now stands."""
    # Players before tables, always, so that two moderators never wait for each other.
    affected = Player.objects.filter(pk__in=sanction.affected.values("pk")).order_by("pk")
    list(affected.select_for_update(no_key=True))
    EFFECTS[sanction.kind](sanction)


def _clean(sanction: Sanction) -> None:
    """Fills in what follows from the kind, drops what does not belong, and refuses the rest."""
    kind = sanction.kind
    sanction.until = sanction.until if kind in (Kind.MUTE, Kind.SUSPEND) else None
    sanction.message = sanction.message if kind == Kind.HIDE else None
    if kind in (Kind.VOID, Kind.CLOSE):
        sanction.player = None
        if sanction.table is None:
            raise Invalid("no_table", _("Choose the game."))
        unvoided = Result.objects.select_for_update().filter(table=sanction.table, voided=False)
        if kind == Kind.VOID and unvoided.first() is None:
            raise Conflict("no_result", _("That game has no result to void."))
        return
    sanction.table = None
    if kind == Kind.HIDE:
        if sanction.message is None:
            raise Invalid("no_message", _("Choose the message."))
        sanction.player = sanction.message.author
    people = Player.objects.select_for_update(no_key=True).filter(kind__in=Player.PEOPLE)
    sanction.player = people.filter(pk=sanction.player_id or 0).first()
    if sanction.player is None:
        raise Invalid("nobody", _("Choose a member or a guest."))
    sanction.old_name = sanction.player.name if kind == Kind.RENAME else ""
    sanction.new_name = sanction.old_name and (sanction.new_name or renaming.neutral_name())


@transaction.atomic
def impose(sanction: Sanction) -> Sanction:
    """Checks, saves and applies an unsaved sanction, logs it, and tells those affected."""
    if sanction.case and sanction.by:
        cases.claim(sanction.case, sanction.by)
    require_reason(sanction.reason)
    _clean(sanction)
    require_authority(sanction.by, sanction)
    _require_not_opponents(sanction)
    sanction.save()
    table = sanction.table
    sanction.affected.set(_people_at(table) if table else [sanction.player_id or 0])
    apply_effect(sanction)
    log(sanction.by, sanction.kind, sanction, sanction.reason)
    _notify_affected(
        sanction, _("%(what)s Reason: %(reason)s", what=summary(sanction), reason=sanction.reason)
    )
    return sanction


@transaction.atomic
def undo(sanction: Sanction, by: Player | None, reason: str) -> None:
    """Reverses a sanction, which also upholds any open appeals against it."""
    require_reason(reason)
    sanction.refresh_from_db(from_queryset=Sanction.objects.select_for_update())
    if sanction.undone_at:
        raise Conflict("undone", _("That has been undone already."))
    require_authority(by, sanction)
    sanction.undone_at, sanction.undo_reason = timezone.now(), reason
    sanction.save()
    apply_effect(sanction)
    log(by, f"undo {sanction.kind}", sanction, reason)
    _notify_affected(
        sanction, _("A decision about you has been reversed. Reason: %(reason)s", reason=reason)
    )
    for appeal in sanction.appeals.filter(case__closed_at=None):
        appeal.answer, appeal.case.closed_at = reason, sanction.undone_at
        appeal.save()
        appeal.case.save()
        log(by, "uphold appeal", sanction, reason, appeal)


def require_reason(reason: str) -> None:
    if not reason:
        raise Invalid("no_reason", _("Give a reason, which the person will read."))


def log(
    by: Player | None, action: str, sanction: Sanction, reason: str, appeal: Appeal | None = None
) -> None:
    """Adds a step in a sanction's life to the audit log, with the sanction's length."""
    about = f"sanction {sanction.pk}" + (f", table {sanction.table_id}" if sanction.table else "")
    details: dict[str, object] = {"sanction": sanction.kind} if appeal else {}
    if sanction.until:
        minutes = max(round((sanction.until - sanction.at) / timedelta(minutes=1)), 1)
        details |= {"length": minutes, "until": sanction.until}
    elif sanction.kind in (Kind.MUTE, Kind.SUSPEND):
        details["length"] = None
    audit.record(
        by.pk if by else None,
        action,
        appeal.player_id if appeal else sanction.player_id,
        about=f"{appeal}, {about}" if appeal else about,
        reason=reason,
        details=details,
    )


def _notify_affected(sanction: Sanction, phrase: Phrase) -> None:
    for player in sanction.affected.order_by("pk"):
        inbox.notify(player.pk, phrase, sanction.get_absolute_url())
