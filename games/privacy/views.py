"""The pages on which a player downloads their data, or deletes their account."""

from allauth.account.adapter import get_adapter
from allauth.account.decorators import reauthentication_required
from django.contrib import auth, messages
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.decorators import player_required
from accounts.models import Player
from accounts.rate_limits import RateLimit
from games.common import throttling
from games.common.forms import post_data, refusals_shown, require_get_or_post
from games.privacy import deletion, export
from games.privacy.forms import DeleteForm

DOWNLOADS = RateLimit("downloads", 3600, per_player=5, per_address=100)


@require_get_or_post
@player_required
def data(request: HttpRequest, player: Player) -> HttpResponse:
    if request.method == "POST":
        with refusals_shown(request):
            throttling.enforce(DOWNLOADS, player.pk)
            headers = {"Content-Disposition": 'attachment; filename="my-data.zip"'}
            return HttpResponse(export.archive_of(player), "application/zip", headers=headers)
    return render(request, "moderation/data.html")


def _can_reauthenticate(request: HttpRequest) -> bool:
    """Whether they have a password or a second factor to be asked for. A guest has neither."""
    user = request.user
    return user.is_authenticated and bool(get_adapter().get_reauthentication_methods(user))


@require_get_or_post
@player_required
@reauthentication_required(enabled=_can_reauthenticate)  # type: ignore[untyped-decorator]
def delete_account(request: HttpRequest, player: Player) -> HttpResponse:
    form = DeleteForm(post_data(request), player)
    if form.is_valid():
        with refusals_shown(request):
            deletion.delete(player)
            # There is no account left for those who listen for a logout to look up.
            request.user = AnonymousUser()
            auth.logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("home")
    return render(request, "moderation/delete.html", {"form": form})
