"""A player takes their data away, deletes their account, or gets back into it."""

from allauth.account.adapter import get_adapter
from allauth.account.decorators import reauthentication_required
from django.contrib import auth, messages
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.identity import player_page
from accounts.limits import RateLimit
from accounts.models import Player, User
from games.moderation import administering, deleting, own_data
from games.moderation.pages.forms import DeleteForm
from games.tables import limits
from games.tables.pages.errors import dead_link
from games.tables.pages.forms import form_methods, one_of, posted, refusals_shown

DOWNLOADS = RateLimit("downloads", 3600, per_player=5, per_address=100)


@form_methods
@player_page
def data(request: HttpRequest, player: Player) -> HttpResponse:
    if request.method == "POST":
        with refusals_shown(request):
            limits.enforce(DOWNLOADS, player.pk)
            headers = {"Content-Disposition": 'attachment; filename="my-data.zip"'}
            return HttpResponse(own_data.archive_of(player), "application/zip", headers=headers)
    return render(request, "moderation/data.html")


def _can_reauthenticate(request: HttpRequest) -> bool:
    """A guest, or a member with no password or second factor, has nothing to be asked for."""
    user = request.user
    return user.is_authenticated and bool(get_adapter().get_reauthentication_methods(user))


@form_methods
@player_page
@reauthentication_required(enabled=_can_reauthenticate)  # type: ignore[untyped-decorator]
def delete_account(request: HttpRequest, player: Player) -> HttpResponse:
    form = DeleteForm(posted(request), player)
    if form.is_valid():
        with refusals_shown(request):
            deleting.delete(player)
            # There is no account left for those who listen for a logout to look up.
            request.user = AnonymousUser()
            auth.logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("home")
    return render(request, "moderation/delete.html", {"form": form})


@form_methods
@never_cache
def recover(request: HttpRequest, account_id: int, token: str) -> HttpResponse:
    account = one_of(User.objects.all(), account_id)
    if account.is_superuser or not administering.RESET_TOKENS.check_token(account, token):
        why = _("It has been used, or is more than three days old. Ask the admin for another.")
        return dead_link(request, why)
    form = SetPasswordForm(account, posted(request))
    if form.is_valid():
        administering.recover(account, form.cleaned_data["new_password1"])
        messages.success(request, _("Your password is set. Log in with it."))
        return redirect("account_login")
    return render(request, "moderation/recover.html", {"form": form, "account": account})
