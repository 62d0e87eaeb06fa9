from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.utils.translation import gettext_lazy as _

from accounts import names


class UserManager(auth.UserManager["User"]):
    def named(self, name: str) -> "User | None":
        if "\0" in name:
            return None
        return self.filter(name_key=names.key_of(name)).first()

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=names.key_of(username or ""))


class User(auth.AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(
        _("name"),
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=names.ACCOUNT_NAME_VALIDATORS,
        error_messages={"unique": _("That name, or one that looks like it, is taken.")},
    )
    name_key = models.TextField(unique=True, editable=False)

    REQUIRED_FIELDS: ClassVar[list[str]] = []
    objects: ClassVar[UserManager] = UserManager()

    def save(self, **kwargs: Any) -> None:
        fields = kwargs.get("update_fields")
        if fields is not None and "username" not in fields:
            super().save(**kwargs)
            return
        self.username = names.tidy(self.username)
        self.name_key = names.key_of(self.username)
        if fields is not None:
            kwargs["update_fields"] = {*fields, "name_key"}
        with transaction.atomic():
            super().save(**kwargs)
            Player.objects.update_or_create(
                account=self, defaults={"name": self.username, "kind": Player.Kind.MEMBER}
            )

    def clean(self) -> None:
        super().clean()
        if User.objects.named(self.username) not in (None, self):
            raise ValidationError({"username": self.unique_error_message(User, ["username"])})

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class Player(models.Model):
    """Whoever can hold a seat or a result. Only members have an account."""

    class Kind(models.TextChoices):
        MEMBER = "member", _("member")
        GUEST = "guest", _("guest")
        BOT = "bot", _("bot")

    account = models.OneToOneField(User, models.SET_NULL, null=True, blank=True)
    kind = models.CharField(max_length=12, choices=Kind)
    name = models.CharField(max_length=names.MAX_LENGTH)
    bot_level = models.CharField(max_length=12, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["name", "bot_level"], condition=models.Q(kind="bot"), name="one_of_each_bot"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_guest(self) -> bool:
        return self.kind == self.Kind.GUEST


class Token(models.Model):
    """An API token. Only its digest is kept, and revoking it deletes the row."""

    account = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.label
