"""The account pages that allauth lacks or that replace its own: tokens, language and email."""

from typing import Any

from allauth.account import views as allauth_views
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django.views.i18n import set_language

from accounts import email_addresses, rate_limits
from accounts.auth import sign_up_links, tokens
from accounts.auth.identity import player_of
from accounts.forms.account import TokenForm
from accounts.models import Player, User
from accounts.preferences import languages


class MemberRequest(HttpRequest):
    """The type of a request whose user is logged in."""

    user: User


@require_safe
@never_cache
def sign_up_link(request: HttpRequest, key: str) -> HttpResponse:
    sign_up_links.remember(request.session, key)
    return redirect("account_signup")


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    """Sets the cookie, and goes back to the page that the switch was on."""
    language = request.POST.get("language", "")
    if language not in dict(settings.LANGUAGES):
        return render(request, "400.html", status=400)
    if player := player_of(request):
        languages.remember(player, language)
    return set_language(request)


class EmailView(allauth_views.EmailView):
    request: MemberRequest

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)  # type: ignore[no-untyped-call]
        in_use = email_addresses.confirmed_of(self.request.user.player.pk).first()
        return {**context, "in_use": in_use}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def confirm_email(request: HttpRequest, key: str) -> HttpResponse:
    """Confirms the link's address for the logged-in account, if that account lists it.

    The link shows only that its reader has the mailbox. Were that enough, whoever got the mail for
    a mistyped address could confirm it, and then reset the password.
    """
    link = EmailConfirmationHMAC.from_key(key)
    email = link.email_address.email if link else ""
    own = EmailAddress.objects.filter(user=request.user.pk, email=email).first()
    owner = email_addresses.owner_of(email)
    if request.method == "POST" and own and not owner:
        EmailConfirmationHMAC(own).confirm(request)
        return redirect("account_email")
    context = {"email": email, "is_own": bool(own), "is_taken": bool(owner)}
    return render(request, "account/email_confirm.html", context)


@login_required
@never_cache
def token_list(request: MemberRequest) -> HttpResponse:
    form = TokenForm(request.POST if request.method == "POST" else None)
    issued = None
    if form.is_valid():
        if rate_limits.NEW_TOKENS.spend(request.user.pk):
            form.add_error(None, _("That is a lot of tokens. Wait a minute."))
        else:
            issued = tokens.issue(request.user, form.cleaned_data["label"])
            form = TokenForm()
    context = {"form": form, "issued": issued, "tokens": request.user.tokens.order_by("-pk")}
    return render(request, "account/tokens.html", context)


@login_required
@require_POST
def revoke_token(request: MemberRequest, token_id: int) -> HttpResponse:
    deleted, _by_model = request.user.tokens.filter(pk=token_id).delete()
    if deleted:
        Player.update_and_recheck_sockets(request.user.player.pk)
        messages.success(request, _("The token is revoked."))
    return redirect("tokens")
