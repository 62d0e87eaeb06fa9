"""The read-only admin pages for accounts, including allauth's models."""

from importlib import import_module

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.contrib import admin
from django.contrib.auth.models import Group

from accounts.admin_base import ReadOnlyAdmin
from accounts.models import (
    AuditEntry,
    Block,
    Holiday,
    Player,
    Preferences,
    SignUpLink,
    SiteSettings,
    Token,
    User,
)

# Their own pages would show an authenticator's secret, and let staff give a player's account
# their own address and then reset its password. Groups are not used.
for _module in ("allauth.account.admin", "allauth.mfa.admin", "django.contrib.auth.admin"):
    import_module(_module)
admin.site.unregister([EmailAddress, Authenticator, Group])


@admin.register(User)
class UserAdmin(ReadOnlyAdmin[User]):
    list_display = ("username", "email", "is_staff", "is_superuser", "date_joined", "last_login")
    list_filter = ("is_staff", "is_superuser", "is_active", "date_joined")
    search_fields = ("username", "email")

    def view_on_site(self, account: User) -> str:
        return account.player.desk_url


@admin.register(Player)
class PlayerAdmin(ReadOnlyAdmin[Player]):
    list_display = ("name", "kind", "suspended_until", "muted_until", "unranked", "created_at")
    more_fields = ("account", "bot_level")
    list_filter = ("kind", "unranked", "suspended_until", "created_at")
    search_fields = ("name",)

    def view_on_site(self, player: Player) -> str:
        return player.desk_url


@admin.register(EmailAddress)
class EmailAddressAdmin(ReadOnlyAdmin[EmailAddress]):
    list_display = ("email", "user", "primary", "verified")
    list_filter = ("verified",)
    search_fields = ("email", "user__username")


@admin.register(Authenticator)
class AuthenticatorAdmin(ReadOnlyAdmin[Authenticator]):
    list_display = ("user", "type", "created_at", "last_used_at")
    list_filter = ("type",)
    search_fields = ("user__username",)


@admin.register(Token)
class TokenAdmin(ReadOnlyAdmin[Token]):
    list_display = ("label", "account", "created_at")
    list_filter = ("created_at",)
    search_fields = ("label", "account__username")


@admin.register(Block)
class BlockAdmin(ReadOnlyAdmin[Block]):
    list_display = ("target", "owner", "level")
    list_filter = ("level",)
    search_fields = ("target__name", "owner__name")


@admin.register(Preferences)
class PreferencesAdmin(ReadOnlyAdmin[Preferences]):
    list_display = ("player", "time_zone", "sleeps_from", "sleeps_until", "unwanted")
    list_filter = ("time_zone",)
    search_fields = ("player__name",)


@admin.register(Holiday)
class HolidayAdmin(ReadOnlyAdmin[Holiday]):
    list_display = ("player", "first_day", "last_day")
    list_filter = ("first_day",)
    search_fields = ("player__name",)


@admin.register(AuditEntry)
class AuditEntryAdmin(ReadOnlyAdmin[AuditEntry]):
    list_display = ("at", "actor", "action", "target", "about", "reason", "details")
    list_filter = ("action", "at")
    search_fields = ("actor__name", "target__name", "about", "reason")


@admin.register(SignUpLink)
class SignUpLinkAdmin(ReadOnlyAdmin[SignUpLink]):
    list_display = ("label", "places", "expires_at")
    list_filter = ("expires_at",)
    search_fields = ("label",)


@admin.register(SiteSettings)
class SiteSettingsAdmin(ReadOnlyAdmin[SiteSettings]):
    list_display = ("name", "sign_up", "guests", "staff_need_two_factor", "announcement")
