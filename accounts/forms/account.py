"""The forms for signing up, resetting a password, choosing a nickname and making a token."""

from typing import Any

from allauth.account import forms as allauth_forms
from allauth.core import context, ratelimit
from django import forms
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from accounts import email_addresses, guests, mail, names, word_filter
from accounts.auth.sign_up_links import NoPlaceLeft
from accounts.forms.fields import SingleLineField
from accounts.models import Token


class SignupForm(allauth_forms.SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        name = self.fields["username"]
        name.help_text = _("Other players will see it.")
        if guest := guests.guest_in(context.request.session):
            name.initial = guest.name
        self.fields["email"].help_text = (
            _("Once confirmed, it lets you reset a forgotten password. Never shown.")
            if mail.is_on()
            else _("Email is off on this site, so you can leave this out. Keep your password safe.")
        )
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")

    def try_save(self, request: HttpRequest) -> Any:
        try:
            with transaction.atomic():
                return super().try_save(request)
        except IntegrityError:  # somebody took the name while this form was being checked
            self.add_error("username", _("That name, or one that looks like it, is taken."))
            return None, render(request, "account/signup.html", {"form": self})
        except NoPlaceLeft:
            return None, render(request, "account/signup_closed.html")


class ResetPasswordForm(allauth_forms.ResetPasswordForm):
    def clean_email(self) -> str:
        """Finds the account that has confirmed the address. The answer is the same without one."""
        if not mail.is_on():
            raise forms.ValidationError(_("Email is off on this site"))
        email: str = self.cleaned_data["email"]
        if not ratelimit.consume(context.request, action="resets_to_address", key=email.lower()):
            raise forms.ValidationError(
                _(
                    "Too many links have been asked for. "
                    "Use the newest one in your inbox, or try again tomorrow."
                )
            )
        owner = email_addresses.owner_of(email)
        self.users = [owner] if owner and owner.is_active else []
        return email


class NicknameForm(forms.Form):
    nickname = forms.CharField(
        max_length=200, error_messages={"required": _("Choose a nickname first.")}
    )

    def clean_nickname(self) -> str:
        nickname = names.tidy(self.cleaned_data["nickname"])
        names.validate_nickname(nickname)
        names.validate_not_reserved(nickname)
        word_filter.validate(nickname)
        return nickname


class TokenForm(forms.Form):
    label = SingleLineField(
        label=_("What is it for?"), max_length=Token._meta.get_field("label").max_length
    )
