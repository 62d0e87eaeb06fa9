"""The page that an admin's password-reset link opens."""

from django.contrib import messages
from django.contrib.auth.forms import SetPasswordForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.common.forms import post_data, require_get_or_post
from games.common.views import dead_link, get_row_or_404
from games.moderation import account_management


@require_get_or_post
@never_cache
def recover(request: HttpRequest, account_id: int, token: str) -> HttpResponse:
    account = get_row_or_404(User.objects.all(), account_id)
    if account.is_superuser or not account_management.RESET_TOKENS.check_token(account, token):
        why = _("It has been used, or is more than three days old. Ask the admin for another.")
        return dead_link(request, why)
    form = SetPasswordForm(account, post_data(request))
    if form.is_valid():
        account_management.recover(account, form.cleaned_data["new_password1"])
        messages.success(request, _("Your password is set. Log in with it."))
        return redirect("account_login")
    return render(request, "moderation/recover.html", {"form": form, "account": account})
