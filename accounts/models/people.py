"""Users and players, with their blocks and API tokens."""

from datetime import UTC, datetime
from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.portraits import codes

FOR_GOOD = datetime(9000, 1, 1, tzinfo=UTC)


class UserManager(auth.UserManager["User"]):
    def named(self, name: str) -> "User | None":
        """The account with this name, ignoring case and accents."""
        if "\0" in name:
            return None
        return self.filter(name_key=names.key_of(name)).first()

    def resembling(self, name: str) -> "models.QuerySet[User]":
        """The accounts whose name or former name could be mistaken for this one."""
        key = names.key_of(name)
        same = models.Q(name_key=key) | models.Q(former_name_key=key)
        return self.filter(same | models.Q(name_shape=names.shape_of(name)))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=names.key_of(username or ""))


class User(auth.AbstractUser):
    """A member's login. Saving it creates or renames its `Player`."""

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
    name_shape = models.TextField(db_index=True, db_default="", editable=False)
    former_name_key = models.TextField(
        db_index=True, db_default="", editable=False, help_text="Still logs in after a renaming."
    )

    REQUIRED_FIELDS: ClassVar[list[str]] = []
    objects: ClassVar[UserManager] = UserManager()

    def save(self, **kwargs: Any) -> None:
        # Django holds a password here between its being set and saved.
        if self.pk and getattr(self, "_password", None) is not None:
            self.tokens.all().delete()
            Player.update_and_recheck_sockets(self.player.pk)
        fields = kwargs.get("update_fields")
        if fields is not None and "username" not in fields:
            super().save(**kwargs)
            return
        self.username = names.tidy(self.username)
        self.name_key = names.key_of(self.username)
        self.name_shape = names.shape_of(self.username)
        if fields is not None:
            kwargs["update_fields"] = {*fields, "name_key", "name_shape"}
        with transaction.atomic():
            super().save(**kwargs)
            # Not `update_or_create`, whose lock would hold up every row that points to the player.
            if not Player.objects.filter(account=self).update(name=self.username):
                Player.objects.create(account=self, name=self.username, kind=Player.Kind.MEMBER)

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
        DELETED = "deleted", _("deleted")

    PEOPLE = (Kind.MEMBER, Kind.GUEST)

    account = models.OneToOneField(User, models.SET_NULL, null=True, blank=True)
    kind = models.CharField(max_length=12, choices=Kind)
    name = models.CharField(max_length=names.MAX_LENGTH)
    bot_level = models.CharField(max_length=12, blank=True)
    chosen_portrait = models.CharField(max_length=20, blank=True, default="", db_default="")
    suspended_until = models.DateTimeField(null=True, blank=True)
    muted_until = models.DateTimeField(null=True, blank=True)
    unranked = models.BooleanField(default=False, db_default=False, help_text="Off the boards.")
    standing_changed_at = models.DateTimeField(null=True, blank=True, db_index=True)
    unread = models.PositiveIntegerField(default=0, db_default=0, help_text="Notices.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["name", "bot_level"], condition=models.Q(kind="bot"), name="one_of_each_bot"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def update_and_recheck_sockets(cls, player_id: int, **fields: Any) -> None:
        """Updates these fields, and has servers check the player's open sockets at once."""
        cls._default_manager.filter(pk=player_id).update(
            standing_changed_at=timezone.now(), **fields
        )

    @property
    def portrait(self) -> str:
        """The code of the portrait that they chose, or else of the one that they began with."""
        # A bot looks the same at every level, and on every site.
        seed = f"bot {self.name}" if self.kind == self.Kind.BOT else f"player {self.pk}"
        return self.chosen_portrait or codes.generate(seed)

    @property
    def is_guest(self) -> bool:
        return self.kind == self.Kind.GUEST

    @property
    def is_suspended(self) -> bool:
        return self.suspended_until is not None and self.suspended_until > timezone.now()

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()

    @property
    def desk_url(self) -> str:
        return reverse("desk_player", args=[self.pk])


class Block(models.Model):
    """One player's muting or blocking of another.

    Either way the owner does not hear the target. A block also keeps them from the owner's tables.
    """

    class Level(models.TextChoices):
        MUTE = "mute", _("muted")
        BLOCK = "block", _("blocked")

    owner = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    target = models.ForeignKey(Player, models.CASCADE, related_name="+")
    level = models.CharField(max_length=8, choices=Level)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "target"], name="one_block_each")]

    def __str__(self) -> str:
        return f"{self.level} of player {self.target_id}"


class Token(models.Model):
    """An API token. Only its digest is kept, and revoking it deletes the row."""

    account = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.label
