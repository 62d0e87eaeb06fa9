"""What only an admin may do to an account. The member is told of each, and each is logged."""

from functools import partial

from allauth.mfa.models import Authenticator
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db import transaction
from django.urls import reverse

from accounts import audit
from accounts.models import Player, User
from games.engine.refusals import Conflict, Forbidden
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.notifications import inbox, mail
from games.tables.commands import substitutes
from games.tables.queries import player_tables
from games.tables.services.writer import change_table


class _ResetTokenGenerator(PasswordResetTokenGenerator):
    """Signs an admin's reset links. A new password or a login voids them, and they expire."""

    key_salt = "spyhub.reset-by-admin"


RESET_TOKENS = _ResetTokenGenerator()
ROLES = {"member": _("member"), "moderator": _("moderator"), "admin": _("admin")}


def role_of(account: User) -> str:
    return "admin" if account.is_superuser else "moderator" if account.is_staff else "member"


def _log_and_notify(
    by: Player | None, action: str, account: User, reason: str, told: Phrase, **details: object
) -> None:
    """Logs an admin's action, and tells the member of it."""
    audit.record(by.pk if by else None, action, account.player.pk, reason=reason, details=details)
    inbox.notify(account.player.pk, _("%(what)s Reason: %(reason)s", what=told, reason=reason))


def require_another_admin(account: User) -> None:
    """Refuses if this account is the only active admin."""
    admins = User.objects.select_for_update().filter(is_superuser=True, is_active=True)
    if list(admins) == [account]:
        raise Conflict("last_admin", _("Make someone else an admin first."))


@transaction.atomic
def set_role(by: Player, account: User, role: str, reason: str) -> None:
    if role != "admin":
        require_another_admin(account)
    account.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
    changed = audit.changes({"role": role_of(account)}, {"role": role})
    if not changed:
        raise Conflict("same_role", _("They have that role already."))
    account.is_superuser, account.is_staff = role == "admin", role != "member"
    account.save(update_fields=["is_superuser", "is_staff"])
    told = _("An admin has changed your role to: %(role)s.", role=ROLES[role])
    _log_and_notify(by, f"make {role}", account, reason, told, **changed)


@transaction.atomic
def clear_two_factor(by: Player | None, account: User, reason: str) -> None:
    if by == account.player:
        raise Forbidden("own_account", _("Change your own login on your account's pages."))
    if not Authenticator.objects.filter(user=account).delete()[0]:
        raise Conflict("no_two_factor", _("That account has no two-factor login."))
    _log_and_notify(
        by, "clear two-factor", account, reason, _("An admin has turned off your two-factor login.")
    )


@transaction.atomic
def issue_reset_link(by: Player, account: User, reason: str) -> str:
    """Returns the path of a page that sets a new password, for a member who cannot get mail."""
    if mail.address_of(account.player.pk) or account.is_superuser:
        detail = _("This is for members with no confirmed email, and never for an admin.")
        raise Forbidden("has_email", detail)
    told = _("An admin has made a link that sets a new password for your account.")
    _log_and_notify(by, "issue reset link", account, reason, told)
    return reverse("recover", args=[account.pk, RESET_TOKENS.make_token(account)])


@transaction.atomic
def recover(account: User, password: str) -> None:
    """Sets a password from an admin's reset link, and seals the member's unfinished seats.

    The admin could use the link themselves, so it must open no hand in a game with other people.
    """
    account.set_password(password)
    account.save()
    account.player.push_subscriptions.all().delete()
    player_id = account.player.pk
    for table_id in player_tables.ids_of_tables_with(player_id, unfinished=True):
        change_table(table_id, partial(substitutes.seal, player_id))
    audit.record(player_id, "use reset link", player_id)
    inbox.notify(player_id, _("Your password was set with a link from an admin."))
