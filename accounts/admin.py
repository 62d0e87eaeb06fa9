from importlib import import_module

from allauth.account.models import EmailAddress
from django.contrib import admin
from django.http import HttpRequest

from accounts.models import Player, User

# allauth's page would let staff give a player's account their own address, then reset it.
import_module("allauth.account.admin")
admin.site.unregister(EmailAddress)


@admin.register(User)
class UserAdmin(admin.ModelAdmin[User]):
    """Staff cannot set a password or an email here: either would let them into a player's seat."""

    list_display = ("username", "email", "is_active", "is_staff", "date_joined")
    list_filter = ("is_active", "is_staff")
    search_fields = ("username", "email")
    fields = ("username", "email", "is_active", "is_staff", "is_superuser", "date_joined")
    readonly_fields = ("email", "date_joined")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin[Player]):
    list_display = ("name", "kind", "bot_level", "created_at")
    list_filter = ("kind",)
    search_fields = ("name",)
    readonly_fields = ("account", "kind", "bot_level")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
