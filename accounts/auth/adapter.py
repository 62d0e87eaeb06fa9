"""Fits django-allauth to folded names, guests and confirmed addresses.

The site uses a subclass, in `games.notifications.account_mail`, which queues the mail.
"""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.mfa.adapter import DefaultMFAAdapter
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import email_addresses, guests, names, word_filter
from accounts.auth import sign_up_links
from accounts.models import Player, SiteSettings, User


class AccountAdapter(DefaultAccountAdapter):
    def clean_username(self, username: str, shallow: bool = False) -> str:
        """Tidies the name, and refuses one that is reserved, filtered or like an existing one."""
        username = super().clean_username(names.tidy(username), shallow=True)
        if shallow:
            return username
        names.validate_not_reserved(username)
        word_filter.validate(username)
        if User.objects.resembling(username).exists():
            raise ValidationError(_("That name, or one that looks like it, is taken."))
        return username

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        """Logs in by name, former name or confirmed address.

        It finds the account itself, since allauth's backend would accept an unconfirmed address.
        """
        typed = credentials.get("username", "")
        if "@" in typed:
            # Counted apart from the name, or a lock-out would tell whose address it is.
            account, counted_as = email_addresses.owner_of(typed), typed
        else:
            key = names.key_of(typed)
            renamed = User.objects.filter(former_name_key=key).exclude(former_name_key="")
            account = User.objects.named(typed) or renamed.first()
            counted_as = account.name_key if account else key
        return super().authenticate(
            request,
            username=account.username if account else "",
            password=credentials.get("password"),
            counted_as=counted_as,
        )

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """Keys the count of failed logins. allauth's has the Host header, which can be varied."""
        return str(credentials.get("counted_as") or credentials.get("email", "")).lower()

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return sign_up_links.may_sign_up(request.session)

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        sign_up_links.take_place(request.session)
        super().save_user(request, user, form, commit)
        guests.promote(request.session, user)
        return user

    def login(self, request: HttpRequest, user: Any) -> None:
        guests.merge_on_login(request.session, user)
        super().login(request, user)

    def logout(self, request: HttpRequest) -> None:
        if request.user.is_authenticated:
            Player.update_and_recheck_sockets(request.user.player.pk)
        super().logout(request)

    @transaction.atomic
    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        """Confirms the address, and makes it primary if the primary one is unconfirmed.

        An unconfirmed primary address may be a typo.
        """
        confirmed: bool = super().confirm_email(request, email_address)
        if confirmed:
            email_addresses.confirmed_of(email_address.user.player.pk)[0].set_as_primary()
        return confirmed

    def can_delete_email(self, email_address: EmailAddress) -> bool:
        """Lets any address be removed: the name still logs in, and mail goes to the next one."""
        return True


class TwoFactorAdapter(DefaultMFAAdapter):
    def get_totp_issuer(self) -> str:
        return SiteSettings.current().name
