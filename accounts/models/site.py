"""What an admin decides for the whole site."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class SiteSettings(models.Model):
    """The site's settings, in at most one row. Until an admin saves it, the defaults hold."""

    class SignUp(models.TextChoices):
        OPEN = "open", _("Open to anyone")
        INVITATION = "invitation", _("By invitation link")
        CLOSED = "closed", pgettext_lazy("sign-up", "Closed")

    name = models.CharField(_("Name of the site"), max_length=30, default="SpyHub")
    announcement = models.CharField(_("Announcement"), max_length=300, blank=True)
    sign_up = models.CharField(_("Sign-up"), max_length=12, choices=SignUp, default=SignUp.OPEN)
    guests = models.BooleanField(_("Let guests play with no account"), default=True)
    staff_need_two_factor = models.BooleanField(
        _("Require two-factor login of moderators and admins"), default=False
    )
    contact = models.CharField(_("Contact"), max_length=300, blank=True)
    house_rules = models.TextField(_("House rules"), max_length=5000, blank=True)
    privacy = models.TextField(_("Privacy page"), max_length=5000, blank=True)
    filtered_words = models.TextField(_("Word filter"), max_length=5000, blank=True)

    class Meta:
        verbose_name_plural = "site settings"

    def __str__(self) -> str:
        return self.name

    @classmethod
    def current(cls) -> "SiteSettings":
        return cls._default_manager.filter(pk=1).first() or cls(pk=1)


def _new_key() -> str:
    return secrets.token_hex(12)


class SignUpLink(models.Model):
    """Lets many people sign up while the site is by invitation."""

    key = models.CharField(max_length=24, unique=True, default=_new_key)
    label = models.CharField(max_length=60)
    places = models.PositiveIntegerField(help_text="How many more may sign up with it.")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.label

    def get_absolute_url(self) -> str:
        return reverse("sign_up_link", args=[self.key])

    @classmethod
    def usable(cls) -> "models.QuerySet[SignUpLink]":
        return cls._default_manager.filter(places__gt=0, expires_at__gt=timezone.now())
