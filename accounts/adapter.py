"""Fits django-allauth to folded names, guests and the site's public address."""

import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.mfa.adapter import DefaultMFAAdapter
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import guests, names, sign_up_links, word_filter
from accounts.models import Player, SiteSettings, User

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):
    def clean_username(self, username: str, shallow: bool = False) -> str:
        username = super().clean_username(names.tidy(username), shallow=True)
        if shallow:
            return username
        names.validate_unofficial(username)
        word_filter.validate(username)
        if User.objects.resembling(username).exists():
            raise ValidationError(_("That name, or one that looks like it, is taken."))
        return username

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        name = credentials.get("username", "")
        renamed = User.objects.filter(former_name_key=names.key_of(name)).exclude(
            former_name_key=""
        )
        if user := User.objects.named(name) or renamed.first():
            credentials["username"] = user.username
        return super().authenticate(request, **credentials)

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return sign_up_links.may_sign_up(request.session)

    def format_email_subject(self, subject: str) -> str:
        return f"[{SiteSettings.current().name}] {subject}"

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        sign_up_links.take_place(request.session)
        super().save_user(request, user, form, commit)
        guests.promote(request.session, user)
        return user

    def login(self, request: HttpRequest, user: Any) -> None:
        guests.hand_over(request.session, user)
        super().login(request, user)

    def logout(self, request: HttpRequest) -> None:
        if request.user.is_authenticated:
            Player.change_standing(request.user.player.pk)
        super().logout(request)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context | {"hub": SiteSettings.current()})
        except OSError as error:
            logger.error("Mail could not be sent: %s", error)
            messages.error(self.request, _("The email could not be sent. Please try again later."))

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _at_public_address(super().get_reset_password_from_key_url(key))

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return _at_public_address(super().get_email_confirmation_url(request, emailconfirmation))


class TwoFactorAdapter(DefaultMFAAdapter):
    def get_totp_issuer(self) -> str:
        return SiteSettings.current().name


def _at_public_address(url: str) -> str:
    return settings.PUBLIC_URL + urlsplit(url).path if settings.PUBLIC_URL else url
